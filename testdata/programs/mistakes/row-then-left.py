# Wrong: takes the first enemy in range, from the bottom row up and left to right.
import sys
from itertools import combinations


def find(rows, archer):
    for up, row in enumerate(reversed(rows), 1):
        for x in range(M):
            if row[x] == 1 and up + abs(x - archer) <= D:
                return len(rows) - up, x
    return -1, -1


N, M, D = map(int, sys.stdin.readline().split())
MAP = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
scores = []
for archers in combinations(range(M), 3):
    rows = [row[:] for row in MAP]
    score = 0
    while rows:
        for y, x in [find(rows, a) for a in archers]:
            if y != -1 and rows[y][x] == 1:
                rows[y][x] = 0
                score += 1
        rows.pop()
    scores.append(score)
print(max(scores))
