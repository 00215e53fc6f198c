import sys
from itertools import combinations

read = sys.stdin.readline
EMPTY = 0
ENEMY = 1


def nearest(cols, wall, pos):
    """열마다 가장 아래에 있는 적만 보면 된다"""
    found = []
    for c in range(width):
        rows = [r for r in cols[c] if r < wall]
        if not rows:
            continue
        r = rows[-1]
        gap = wall - r + abs(pos - c)
        if gap <= reach:
            found.append((gap, c, r))
    if found:
        gap, c, r = min(found)
        return True, r, c


def build():
    cols = [[] for _ in range(width)]
    for r in range(height):
        for c in range(width):
            if data[r][c] == ENEMY:
                cols[c].append(r)
    return cols


def defence(positions):
    cols = build()
    removed = 0
    wall = height
    while wall:
        victims = []
        for pos in positions:
            ok, r, c = nearest(cols, wall, pos)
            if ok:
                victims.append((r, c))
        for r, c in victims:
            if r in cols[c]:
                cols[c].remove(r)
                removed += 1
        wall -= 1
    return removed


height, width, reach = map(int, read().split())
data = [tuple(map(int, read().split())) for _ in range(height)]

max_removed = -1
for positions in combinations(range(width), 3):
    removed = defence(positions)
    max_removed = removed if removed > max_removed else max_removed

sys.stdout.write(str(max_removed))
