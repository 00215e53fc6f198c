import sys

input = sys.stdin.readline


def combi(arr, r):
    if r == 0:
        yield []
        return
    for i in range(len(arr)):
        for rest in combi(arr[i + 1:], r - 1):
            yield [arr[i]] + rest


def pick(state, col):
    best = None
    for key in state:
        if not state[key]:
            continue
        y, x = key
        length = (n - y) + abs(col - x)
        if length < d:
            if best is None or (length, x) < best[0]:
                best = ((length, x), key)
    return best


def step(state):
    new_state = dict()
    for (y, x), alive in state.items():
        if alive and y + 1 < n:
            new_state[(y + 1, x)] = True
    return new_state


n, m, d = map(int, input().rstrip().split())
info = {}
for y in range(n):
    temp = input().rstrip().split()
    for x in range(m):
        if temp[x] == '1':
            info[(y, x)] = True

answer = 0
for bows in combi(list(range(m)), 3):
    state = info.copy()
    count = 0
    for turn in range(1, n):
        # 공격
        picked = [pick(state, b) for b in bows]
        for p in picked:
            if p == None:
                continue
            if state[p[1]]:
                state[p[1]] = False
                count += 1
        # 이동
        state = step(state)
    answer = max(answer, count)

print(answer)
