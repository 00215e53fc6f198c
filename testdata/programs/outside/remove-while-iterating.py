# Wrong: removes enemies from the list it is walking, so the next enemy skips its move.
from itertools import combinations

n, m, d = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
answer = 0

for archers in combinations(range(m), 3):
    enemies = [[i, j] for i in range(n) for j in range(m) if arr[i][j]]
    count = 0
    while enemies:
        targets = []
        for a in archers:
            dist, j, i = min((n - i + abs(j - a), j, i) for i, j in enemies)
            if dist <= d and [i, j] not in targets:
                targets.append([i, j])
        for t in targets:
            enemies.remove(t)
            count += 1
        for e in enemies:
            e[0] += 1
            if e[0] == n:
                enemies.remove(e)
    answer = max(answer, count)

print(answer)
