# Wrong: looks at the nearest D rows and never checks the distance itself.
from itertools import combinations


def attack(maps, pos):
    candidates = []
    for r in range(max(0, N - D), N):
        for c in range(M):
            if maps[r][c]:
                candidates.append((N - r + abs(c - pos), c, r))
    return min(candidates)[1:] if candidates else None


N, M, D = map(int, input().split())
data = [list(map(int, input().split())) for _ in range(N)]
res = 0
for positions in combinations(range(M), 3):
    maps = [list(row) for row in data]
    total = 0
    while any(map(any, maps)):
        for c, r in set(filter(None, [attack(maps, p) for p in positions])):
            maps[r][c] = 0
            total += 1
        maps = [[0] * M] + maps[:-1]
    res = max(res, total)
print(res)
