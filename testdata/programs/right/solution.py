# Right: BFS with a deque, combinations and deepcopy.
import sys
from collections import deque
from copy import deepcopy
from itertools import combinations

input = sys.stdin.readline


def bfs(board, col):
    visited = [[False] * M for _ in range(N)]
    visited[N - 1][col] = True
    q = deque([(N - 1, col, 1)])
    while q:
        x, y, dist = q.popleft()
        if board[x][y] == 1:
            return x, y
        if dist == D:
            continue
        for dx, dy in ((0, -1), (-1, 0), (0, 1)):
            nx, ny = x + dx, y + dy
            if 0 <= nx < N and 0 <= ny < M and not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny, dist + 1))
    return None


N, M, D = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(N)]
answer = 0
for archers in combinations(range(M), 3):
    board = deepcopy(graph)
    count = 0
    for _ in range(N):
        targets = {bfs(board, col) for col in archers} - {None}
        for x, y in targets:
            board[x][y] = 0
        count += len(targets)
        board.pop()
        board.insert(0, [0] * M)
    answer = max(answer, count)
print(answer)
