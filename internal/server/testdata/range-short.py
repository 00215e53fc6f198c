from itertools import combinations

n, m, d = map(int, input().split())
start = {(n - r, c) for r in range(n) for c, cell in enumerate(input().split()) if cell == "1"}
best = 0
for archers in combinations(range(m), 3):
    enemies, kills = set(start), 0
    for turn in range(n):
        targets = set()
        for a in archers:
            for cell in ((turn + far - abs(side), a + side) for far in range(1, d) for side in range(1 - far, far)):
                if cell in enemies:
                    targets.add(cell)
                    break
        kills += len(targets)
        enemies -= targets
    best = max(best, kills)
print(best)
