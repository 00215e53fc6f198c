# Passes all six samples, and is wrong. Try: castle check main.py
from itertools import combinations

n, m, d = map(int, input().split())
start = {(r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}


def play(archers):
    enemies, kills = start, 0
    while enemies:
        targets = set()
        for archer in archers:
            distance, up, c = min((n - r + abs(c - archer), n - r, c) for r, c in enemies)
            if distance <= d:
                targets.add((n - up, c))
        kills += len(targets)
        enemies = {(r + 1, c) for r, c in enemies - targets if r + 1 < n}
    return kills


print(max(play(archers) for archers in combinations(range(m), 3)))
