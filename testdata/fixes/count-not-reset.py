# The count of the enemies that are left goes on from one game to the next.
from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
left = sum(map(sum, board))
best = 0
for archers in combinations(range(m), 3):
    grid = [row[:] for row in board]
    kills = 0
    for front in range(n, 0, -1):
        targets = set()
        for archer in archers:
            near = [(front - r + abs(c - archer), c, r) for r in range(front) for c in range(m) if grid[r][c]]
            if near and min(near)[0] <= d:
                targets.add(min(near)[1:])
        for c, r in targets:
            grid[r][c] = 0
            kills += 1
            left -= 1
        left -= sum(grid[front - 1])
        if left == 0:
            break
    best = max(best, kills)
print(best)
