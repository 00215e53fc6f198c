# Keeps a copy of the grid and shifts it down one row each turn.
from itertools import combinations


def play(board, archers, reach):
    grid = [row[:] for row in board]
    n = len(grid)
    m = len(grid[0])
    kills = 0
    while any(1 in row for row in grid):
        targets = []
        for archer in archers:
            candidates = []
            for r in range(n):
                for c in range(m):
                    distance = n - r + abs(c - archer)
                    if grid[r][c] == 1 and distance <= reach:
                        candidates.append((distance, c, r))
            if candidates:
                targets.append(min(candidates))
        for _, c, r in targets:
            if grid[r][c] == 1:
                grid[r][c] = 0
                kills += 1
        grid.pop()
        grid.insert(0, [0] * m)
    return kills


n, m, reach = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
print(max(play(board, archers, reach) for archers in combinations(range(m), 3)))
