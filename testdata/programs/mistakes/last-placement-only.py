# Wrong: prints the last placement's count instead of the maximum.
from itertools import combinations

N, M, D = map(int, input().split())
grid = [input().split() for _ in range(N)]
enemies = {(r, c) for r in range(N) for c in range(M) if grid[r][c] == '1'}

max_cnt = 0
for archers in combinations(range(M), 3):
    left = set(enemies)
    cnt = 0
    for row in range(N, 0, -1):
        left = {e for e in left if e[0] < row}
        if not left:
            break
        shots = set()
        for a in archers:
            dist, c, r = min((row - r + abs(c - a), c, r) for r, c in left)
            if dist <= D:
                shots.add((r, c))
        cnt += len(shots)
        left -= shots
    if cnt > max_cnt:
        max_cnt = cnt
print(cnt)
