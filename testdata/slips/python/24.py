import sys
from itertools import combinations
# sys.stdin = open("17135.txt")


def enemy_left():
    return any(any(row) for row in A)


def front_enemy(c):
    for r in range(N - 1, -1, -1):
        if A[r][c]:
            return r
    return -1


def shoot(k):
    tr, tc, td = 0, 0, 99
    for c in range(1, M):
        r = front_enemy(c)
        if r == -1:
            continue
        dis = N - r + abs(k - c)
        if td > dis:
            tr, tc, td = r, c, dis
    if td <= D:
        S.add((tr, tc))


def remove():
    ret = 0
    for r, c in S:
        if A[r][c] == 1:
            A[r][c] = 0
            ret += 1
    return ret


def down():
    r = N - 1
    while r > 0:
        A[r] = A[r - 1][:]
        r -= 1
    A[0] = [0] * M


N, M, D = map(int, sys.stdin.readline().split())
raw = [list(map(int, sys.stdin.readline().split())) for _ in range(N)]
maxV = 0

for a, b, c in combinations(range(M), 3):
    A = [raw[i][:] for i in range(N)]
    val = 0
    S = set()
    while enemy_left():
        shoot(a)
        shoot(b)
        shoot(c)
        val += remove()
        down()
    if maxV < val:
        maxV = val

print('{}'.format(maxV))
