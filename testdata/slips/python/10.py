import sys
import copy

N, M, D = map(int, sys.stdin.readline().split())

maps = []
for i in range(N):
    maps.append(list(map(int, sys.stdin.readline().split())))
maps.append([0 for _ in range(M)])  # 성

di = [0, -1, 0]
dj = [-1, 0, 1]

cases = []
stack = []


def make_case(k):
    if len(stack) == 3:
        cases.append(stack[:])
        return
    for i in range(k, M):
        stack.append(i)
        make_case(i + 1)
        stack.pop()


def bfs(j, board):
    check = [[-1 for _ in range(M)] for _ in range(N + 1)]
    check[N - 1][j] = 1
    q = [[N - 1, j]]
    while len(q) != 0:
        now = q.pop()
        if board[now[0]][now[1]] == 1:
            return now
        for k in range(3):
            ni = now[0] + di[k]
            nj = now[1] + dj[k]
            if ni < 0 or nj < 0 or nj > M - 1:
                continue
            if check[ni][nj] == -1 and check[now[0]][now[1]] < D:
                check[ni][nj] = check[now[0]][now[1]] + 1
                q.append([ni, nj])
    return []


def down(board):
    for i in reversed(range(1, N)):
        board[i] = board[i - 1]
    board[0] = [0 for _ in range(M)]


def count(board):
    s = 0
    for i in range(N):
        s += sum(board[i])
    return s


make_case(0)
res = 0
for case in cases:
    board = copy.deepcopy(maps)
    killed = 0
    while count(board) > 0:
        before = count(board)
        t = []
        for j in case:
            t.append(bfs(j, board))
        for p in t:
            if p:
                board[p[0]][p[1]] = 0
        killed += before - count(board)
        down(board)
    res = max(res, killed)
print(res)
