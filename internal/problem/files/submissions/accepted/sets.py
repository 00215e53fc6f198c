#!/usr/bin/env python3
"""Walks the archers up the field, and keeps the enemies in a set."""

from itertools import combinations

n, m, d = map(int, input().split())
start = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}

# An archer's order of targets never changes, since all enemies move together.
orders = [sorted((abs(c - archer) - r, c, r) for r, c in start) for archer in range(m)]

best = 0
for archers in combinations(range(m), 3):
    alive = set(start)
    for wall in range(n, 0, -1):
        targets = set()
        for archer in archers:
            for offset, c, r in orders[archer]:
                if r < wall and (r, c) in alive:
                    if wall + offset <= d:
                        targets.add((r, c))
                    break
        alive -= targets
    best = max(best, len(start) - len(alive))
print(best)
