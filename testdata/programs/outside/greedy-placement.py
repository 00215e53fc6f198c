# Wrong: adds one archer at a time at the best column, instead of trying every placement.
n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def score(archers):
    enemies = {(r, c) for r in range(n) for c in range(m) if board[r][c]}
    total = 0
    while enemies:
        dead = set()
        for a in archers:
            dist, c, r = min((n - r + abs(a - c), c, r) for r, c in enemies)
            if dist <= d:
                dead.add((r, c))
        total += len(dead)
        enemies = {(r + 1, c) for r, c in enemies - dead if r < n - 1}
    return total


chosen = []
for _ in range(3):
    free = [c for c in range(m) if c not in chosen]
    chosen.append(max(free, key=lambda c: score(chosen + [c])))

print(score(chosen))
