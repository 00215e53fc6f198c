'''
궁수 위치 조합 -> 15C3 = 455
턴마다 bfs 3번
'''
from collections import deque
from copy import deepcopy
import itertools

DIRS = ((-1, 0), (0, -1), (0, 1))


def in_range(x, y):
    return 0 <= x < n and 0 <= y < m


def bfs(start):
    dist = {(n, start): 0}
    queue = deque([(n, start)])
    while queue:
        x, y = queue.popleft()
        if dist[(x, y)] >= d:
            break
        for dx, dy in DIRS:
            nx, ny = x + dx, y + dy
            if not in_range(nx, ny):
                continue
            if (nx, ny) in dist:
                continue
            if now[nx][ny] >= 1:
                now[nx][ny] += 1  # 맞은 표시
                return
            dist[(nx, ny)] = dist[(x, y)] + 1
            queue.append((nx, ny))


def clean():
    res = 0
    for x in range(n):
        for y in range(m):
            if now[x][y] > 1:
                now[x][y] = 0
                res += 1
    return res


n, m, d = map(int, input().split())
origin = deque()
for _ in range(n):
    origin.append([int(x) for x in input().split()])

results = []
for positions in itertools.combinations(range(m), 3):
    now = deepcopy(origin)
    score = 0
    for _ in range(n):
        for p in positions:
            bfs(p)
        score += clean()
        now.rotate(1)
        now[0] = [0] * m
    results.append(score)

print(max(results))
