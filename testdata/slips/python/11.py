# -*- coding: utf-8 -*-
"""
Created on Tue Mar  9 21:14:02 2021

캐슬 디펜스
"""
from itertools import combinations


def 거리(r1, c1, r2, c2):
    return abs(r1 - r2) + abs(c1 - c2)


def 조준(적들, 궁수):
    후보 = {}
    for r, c in 적들:
        k = 거리(N, 궁수, r, c)
        if k <= D:
            if k in 후보:
                후보[k].append((c, r))
            else:
                후보[k] = [(c, r)]
    if not 후보:
        return None
    c, r = sorted(후보[min(후보.keys())])[0]
    return (r, c)


def 이동(적들):
    새적들 = []
    for r, c in 적들:
        if r + 1 == N:
            continue
        새적들.append((r + 1, c))
    return 새적들


N, M, D = map(int, input().split())
처음 = []
for r in range(N):
    줄 = list(map(int, input().split()))
    for c in range(M):
        if 줄[c] == 1:
            처음.append((r, c))

answer = 0
for 배치 in combinations(range(M), 3):
    적들 = 처음[:]
    cnt = 0
    while 적들:
        표적 = set()
        for 궁수 in 배치:
            t = 조준(적들, 궁수)
            if t:
                표적.add(t)
        for t in 표적:
            적들.remove(t)
            cnt += 1
        적들 = 이동(적들)
    # print(배치, cnt)
answer = max(answer, cnt)

print(answer)
