from itertools import combinations

height, width, reach = map(int, input().split())
rows = [input().split() for _ in range(height)]
everyone = [(r, c) for c in range(width) for r in range(height) if rows[r][c] == "1"]


def pick(enemies, post):
    for r, c in enemies:
        if height - r + abs(post - c) <= reach:
            return r, c
    return None


best = 0
for posts in combinations(range(width), 3):
    enemies, kills = everyone, 0
    while enemies:
        hit = {pick(enemies, post) for post in posts} - {None}
        kills += len(hit)
        enemies = [(r + 1, c) for r, c in enemies if (r, c) not in hit and r + 1 < height]
    best = max(best, kills)
print(best)
