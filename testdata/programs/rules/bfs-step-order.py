from collections import deque
from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, -1]
dy = [-1, 1, 0]


def bfs(arr, col):
    q = deque([(n - 1, col, 1)])
    visited = {(n - 1, col)}
    while q:
        x, y, dist = q.popleft()
        if dist > d:
            break
        if arr[x][y]:
            return x, y
        for i in range(3):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx and 0 <= ny < m and (nx, ny) not in visited:
                visited.add((nx, ny))
                q.append((nx, ny, dist + 1))
    return None


answer = 0
for archers in combinations(range(m), 3):
    arr = [row[:] for row in board]
    cnt = 0
    for _ in range(n):
        for x, y in {bfs(arr, a) for a in archers} - {None}:
            arr[x][y] = 0
            cnt += 1
        arr = [[0] * m] + arr[:-1]
    answer = max(answer, cnt)
print(answer)
