# Keeps a copy of the grid that stands still while the archers walk up it.
from collections import deque
from copy import deepcopy


def search(grid, row, column):
    queue = deque([(row - 1, column, 1)])
    seen = {(row - 1, column)}
    while queue and queue[0][2] <= reach:
        r, c, distance = queue.popleft()
        if grid[r][c] == 1:
            return r, c
        for nr, nc in ((r, c - 1), (r - 1, c), (r, c + 1)):
            if nr >= 0 and 0 <= nc < m and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append((nr, nc, distance + 1))
    return None


def play(archers):
    grid = deepcopy(board)
    kills = 0
    for row in range(n, 0, -1):
        targets = [search(grid, row, column) for column in archers]
        for target in targets:
            if target is not None:
                r, c = target
                kills += grid[r][c]
                grid[r][c] = 0
    return kills


n, m, reach = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for first in range(m):
    for second in range(first + 1, m):
        for third in range(second + 1, m):
            answer = max(answer, play([first, second, third]))
print(answer)
