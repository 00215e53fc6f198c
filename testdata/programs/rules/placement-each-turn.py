import sys
from itertools import combinations
input = sys.stdin.readline

N, M, D = map(int, input().split())
enemies = set()
for r in range(N):
    for c, v in enumerate(input().split()):
        if v == '1':
            enemies.add((r, c))


def attack(archers):
    dead = set()
    for a in archers:
        near = sorted((N - r + abs(a - c), c, r) for r, c in enemies)
        if near and near[0][0] <= D:
            dead.add((near[0][2], near[0][1]))
    return dead


total = 0
while enemies:
    best = set()
    for archers in combinations(range(M), 3):
        dead = attack(archers)
        if len(dead) > len(best):
            best = dead
    total += len(best)
    enemies = {(r + 1, c) for r, c in enemies - best if r + 1 < N}
print(total)
