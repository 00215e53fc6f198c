# Wrong: targets are kept in a dict keyed by row, so only one enemy of a row dies in a turn.
from itertools import combinations

N, M, D = map(int, input().split())
castle = [list(map(int, input().split())) for _ in range(N)]
offsets = [(dist - abs(s), s) for dist in range(1, D + 1) for s in range(1 - dist, dist)]


def defense(archers):
    area = [row[:] for row in castle]
    kill = 0
    for line in range(N, 0, -1):
        target = {}
        for a in archers:
            for up, side in offsets:
                r, c = line - up, a + side
                if r >= 0 and 0 <= c < M and area[r][c]:
                    target[r] = c
                    break
        for r, c in target.items():
            area[r][c] = 0
            kill += 1
    return kill


print(max(defense(case) for case in combinations(range(M), 3)))
