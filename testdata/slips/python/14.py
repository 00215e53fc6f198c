from collections import deque
from itertools import permutations

dy = (0, -1, 0, 1)
dx = (-1, 0, 1, 0)


def can_go(y, x, limit):
    if y < 0 or y >= limit:
        return False
    if x < 0 or x >= M:
        return False
    return True


def attack(ay, ax):
    visit = set()
    dq = deque()
    dq.append((ay, ax))
    found = []
    step = 0
    # 한 겹씩 넓혀가면서 찾기
    while dq and step < D and not found:
        step += 1
        for _ in range(len(dq)):
            y, x = dq.popleft()
            for i in range(4):
                ny, nx = y + dy[i], x + dx[i]
                if can_go(ny, nx, ay) and (ny, nx) not in visit:
                    if temp[ny][nx] == 1:
                        found.append((nx, ny))
                    dq.append((ny, nx))
    if found:
        found.sort()
        kill_list.append(found[0])


N, M, D = map(int, input().split())
field = [[*map(int, input().split())] for _ in range(N)]

ans = 0
for p in permutations(range(M), 3):
    if not (p[0] < p[1] < p[2]):
        continue

    temp = [f.copy() for f in field]
    now = 0
    ay = N
    while ay >= 1:
        kill_list = []
        for ax in p:
            attack(ay, ax)

        while kill_list:
            x, y = kill_list.pop()
            if temp[y][x] == 1:
                now += 1
            temp[y][x] = 0
        ay -= 1

    if ans < now:
        ans = now

print(ans)
