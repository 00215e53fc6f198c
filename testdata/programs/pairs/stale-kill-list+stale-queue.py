# Wrong: neither the BFS queue nor the list of target cells is emptied during a game.
from collections import deque
from itertools import combinations

N, M, D = map(int, input().split())
origin = [list(map(int, input().split())) for _ in range(N)]
dx = [0, -1, 1, 0]
dy = [-1, 0, 0, 1]


def play(archers):
    board = [row[:] for row in origin]
    q = deque()
    kill_list = []
    count = 0
    for _ in range(N):
        for a in archers:
            visited = [[0] * M for _ in range(N)]
            q.append((N, a, 0))
            while q:
                x, y, step = q.popleft()
                if x < N and board[x][y]:
                    kill_list.append((x, y))
                    break
                if step < D:
                    for i in range(4):
                        nx, ny = x + dx[i], y + dy[i]
                        if 0 <= nx < N and 0 <= ny < M and not visited[nx][ny]:
                            visited[nx][ny] = 1
                            q.append((nx, ny, step + 1))
        for x, y in kill_list:
            count += board[x][y]
            board[x][y] = 0
        board = [[0] * M] + board[:-1]
    return count


print(max(play(c) for c in combinations(range(M), 3)))
