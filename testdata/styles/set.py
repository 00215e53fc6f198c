# Keeps a set of the enemies' (row, column) cells and rebuilds it each turn, all at the top level.
import sys
from itertools import combinations

read = sys.stdin.readline
n, m, reach = map(int, read().split())
start = set()
for r in range(n):
    cells = read().split()
    for c in range(m):
        if cells[c] == "1":
            start.add((r, c))

answer = 0
for archers in combinations(range(m), 3):
    enemies = set(start)
    kills = 0
    while enemies:
        shot = set()
        for archer in archers:
            distance, column, row = min((n - r + abs(c - archer), c, r) for r, c in enemies)
            if distance <= reach:
                shot.add((row, column))
        kills += len(shot)
        enemies = {(r + 1, c) for r, c in enemies - shot if r + 1 < n}
    answer = max(answer, kills)
print(answer)
