# [BOJ] 17135. 캐슬 디펜스
# 소요 시간 : 1시간 40분
# 판을 뒤집어서 0번 줄이 성 바로 앞이 되게 함


def dfs_shoot(x, y, left, dist):
    # 재귀로 사거리 안을 전부 돌아본다
    if left == 0 or not (x < len(cur) and 0 <= y < m):
        return
    if (x, y) in seen and seen[(x, y)] <= dist:
        return
    seen[(x, y)] = dist
    dfs_shoot(x + 1, y, left - 1, dist + 1)
    if x == 0:
        dfs_shoot(x, y - 1, left - 1, dist + 1)
        dfs_shoot(x, y + 1, left - 1, dist + 1)


def reachable(y):
    global seen
    seen = {}
    dfs_shoot(0, y, d, 1)
    return sorted(seen, key=lambda p: (seen[p], p[1]))


def game():
    global cur
    cur = [line[:] for line in lines]
    score = 0
    while cur:
        marks = []
        for y in chosen:
            for p in table[y]:
                if p[0] < len(cur) and cur[p[0]][p[1]] == '1':
                    marks.append(p)
                    break
        for x, y in set(marks):
            cur[x][y] = '0'
            score += 1
        cur.pop(0)
    if score > result:
        result = score


def choose(idx):
    if len(chosen) == 3:
        game()
    elif idx < m:
        chosen.append(idx)
        choose(idx + 1)
        chosen.pop()
        choose(idx + 1)


n, m, d = map(int, input().split())
lines = [input().split() for _ in range(n)][::-1]

cur = lines
table = [reachable(y) for y in range(m)]
chosen = []
result = 0
choose(0)
print(result)
