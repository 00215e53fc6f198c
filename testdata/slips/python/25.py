from collections import deque
import sys


def neighbors(pos):
    y, x = pos
    yield y, x - 1
    yield y - 1, x
    yield y, x + 1


def inside(pos):
    y, x = pos
    return 0 <= y < h and 0 < x < w


def nearest(start, enemies):
    depth = {start: 1}
    todo = deque([start])
    while todo:
        pos = todo.popleft()
        if pos in enemies:
            return pos
        if depth[pos] < limit:
            for nxt in neighbors(pos):
                if inside(nxt) and nxt not in depth:
                    depth[nxt] = depth[pos] + 1
                    todo.append(nxt)


def score(archers):
    enemies = set(initial)
    total = 0
    for y in reversed(range(h)):
        found = [nearest((y, x), enemies) for x in archers]
        targets = list(f for f in found if f)
        total += len(targets)
        for t in targets:
            enemies.discard(t)
    return total


def placements():
    for bit in range(1 << w):
        if bin(bit).count("1") != 3:
            continue
        archers = []
        for x in range(w):
            if bit & (1 << x):
                archers.append(x)
        yield archers


h, w, limit = map(int, sys.stdin.readline().split())
initial = []
for y in range(h):
    for x, ch in enumerate(sys.stdin.readline().split()):
        if ch == "1":
            initial.append((y, x))

print(max(map(score, placements())))
