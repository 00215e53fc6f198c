import heapq
from itertools import combinations

move = [(-1, 0), (0, -1), (0, 1)]


def is_empty(board):
    for line in board:
        if 1 in line:
            return False
    return True


def find(board, start):
    # (거리, 열, 행) 으로 힙에 넣으면 알아서 가까운 왼쪽부터 나온다
    pq = []
    heapq.heappush(pq, (1, start, N - 1))
    seen = [[0] * 15 for _ in range(15)]
    seen[N - 1][start] = 1

    while pq:
        cost, c, r = heapq.heappop(pq)
        if cost > D:
            return False
        if board[r][c] == 1:
            return [r, c]

        for mr, mc in move:
            nr = r + mr
            nc = c + mc
            if 0 <= nr < N and 0 <= nc < N:
                if seen[nr][nc] == 0:
                    seen[nr][nc] = 1
                    heapq.heappush(pq, (cost + 1, nc, nr))
    return False


def forward(board):
    del board[-1]
    board.insert(0, [0] * M)


def start_game(spots):
    board = list(map(list, original))
    total = 0

    while not is_empty(board):
        aims = [find(board, s) for s in spots]
        for aim in aims:
            if aim and board[aim[0]][aim[1]]:
                board[aim[0]][aim[1]] = 0
                total += 1
        forward(board)

    return total


N, M, D = map(int, input().split())
original = [tuple(map(int, input().split())) for _ in range(N)]

scores = [0]
for spots in combinations(range(N), 3):
    scores.append(start_game(spots))

print(max(scores))
