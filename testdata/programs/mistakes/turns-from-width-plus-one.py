# Wrong: plays M+1 turns instead of N.
from itertools import combinations

N, M, D = map(int, input().split())
enemy = []
for i in range(N):
    line = input().split()
    enemy += [(i, j) for j in range(M) if line[j] == '1']


def solve(archers):
    alive = enemy
    kill = 0
    time = 0
    while time <= M:
        shot = set()
        for a in archers:
            near = sorted((N - i + abs(j - a), j, i) for i, j in alive if N - i + abs(j - a) <= D)
            if near:
                shot.add((near[0][2], near[0][1]))
        kill += len(shot)
        alive = [(i + 1, j) for i, j in alive if (i, j) not in shot and i + 1 < N]
        time += 1
    return kill


print(max(map(solve, combinations(range(M), 3))))
