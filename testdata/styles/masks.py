# Keeps each row as an integer bit mask, in a list with the nearest row first.
from itertools import combinations


def aim(rows, archer):
    best = None
    for depth, mask in enumerate(rows):
        for c in range(m):
            if mask >> c & 1:
                distance = depth + 1 + abs(c - archer)
                if distance <= reach and (best is None or (distance, c) < best[:2]):
                    best = (distance, c, depth)
    return best


def play(archers):
    rows = board[::-1]
    kills = 0
    while rows:
        targets = [aim(rows, archer) for archer in archers]
        for target in targets:
            if target is None:
                continue
            _, c, depth = target
            if rows[depth] & (1 << c):
                rows[depth] ^= 1 << c
                kills += 1
        rows = rows[1:]
    return kills


n, m, reach = map(int, input().split())
board = []
for _ in range(n):
    cells = list(map(int, input().split()))
    board.append(sum(cells[c] << c for c in range(m)))
print(max(map(play, combinations(range(m), 3))))
