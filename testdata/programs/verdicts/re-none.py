# Crashes: the BFS returns None when it runs out of cells before it runs out of range.
from collections import deque
from itertools import combinations

N, M, D = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(N)]


def bfs(board, col):
    q = deque([(N - 1, col, 1)])
    seen = {(N - 1, col)}
    while q:
        r, c, dist = q.popleft()
        if dist > D:
            return -1, -1
        if board[r][c]:
            return r, c
        for nr, nc in ((r, c - 1), (r - 1, c), (r, c + 1)):
            if nr >= 0 and 0 <= nc < M and (nr, nc) not in seen:
                seen.add((nr, nc))
                q.append((nr, nc, dist + 1))


answer = 0
for archers in combinations(range(M), 3):
    board = [row[:] for row in field]
    kill = 0
    for _ in range(N):
        targets = set()
        for col in archers:
            r, c = bfs(board, col)
            if r != -1:
                targets.add((r, c))
        for r, c in targets:
            board[r][c] = 0
        kill += len(targets)
        board = [[0] * M] + board[:-1]
    answer = max(answer, kill)
print(answer)
