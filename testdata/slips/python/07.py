def distance(a, b):
    return abs(a[0]-b[0]) + abs(a[1]-b[1])


def select(archer, enemy):
    min_d = 1e9
    min_c = 1e9
    idx = -1
    for e in range(len(enemy)):
        tmp = distance(archer, enemy[e])
        if tmp > D: continue
        if tmp < min_d:
            min_d = tmp
            min_c = enemy[e][1]
            idx = e
        elif tmp == min_d:
            if enemy[e][1] < min_c:
                min_c = enemy[e][1]
                idx = e
    return idx


def go(a, b, c):
    enemy = [[r, c_] for r, c_ in first]
    point = 0
    while True:
        if len(enemy) == 0: break
        t1 = select([N+1, a], enemy)
        t2 = select([N+1, b], enemy)
        t3 = select([N+1, c], enemy)
        rm = list(set([t1, t2, t3]))
        rm.sort(reverse=True)  # 뒤에서부터 지워야 인덱스가 안 밀림
        for t in rm:
            if t != -1:
                del enemy[t]
                point += 1
        nxt = []
        for r, c_ in enemy:
            if r != N:
                nxt.append([r+1, c_])
        enemy = nxt
    return point


N, M, D = list(map(int, input().split()))
first = []
for i in range(1, N+1):
    row = [0] + list(map(int, input().split()))
    for j in range(1, M+1):
        if row[j] == 1:
            first.append((i, j))

result = 0
for a in range(1, M+1):
    for b in range(a+1, M+1):
        for c in range(b+1, M):
            temp = go(a, b, c)
            #print(a, b, c, temp)
            if temp > result: result = temp
print(result)
