# Right: the local file is opened only if it exists.
import os
import sys
from itertools import combinations

if os.path.exists("input.txt"):
    sys.stdin = open("input.txt", "r")

n, m, d = map(int, input().split())
start = set()
for r in range(n):
    for c, v in enumerate(input().split()):
        if v == "1":
            start.add((r, c))

best = 0
for archers in combinations(range(m), 3):
    enemies, kill = start, 0
    while enemies:
        dead = set()
        for a in archers:
            dist, c, r = min((n - r + abs(c - a), c, r) for r, c in enemies)
            if dist <= d:
                dead.add((r, c))
        kill += len(dead)
        enemies = {(r + 1, c) for r, c in enemies - dead if r + 1 < n}
    best = max(best, kill)
print(best)
