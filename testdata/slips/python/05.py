import sys
sys.setrecursionlimit(10**6)
#sys.stdin = open('input.txt', 'r')


def shoot(ci, cj):
    for k in range(1, D + 1):
        # 왼쪽 아래에서 꼭대기까지
        i, j = ci - 1, cj - k + 1
        while j < cj:
            if i >= 0 and v[i][j]:
                return i, j
            i -= 1
            j += 1
        # 꼭대기에서 오른쪽 아래까지
        while i < ci:
            if i >= 0 and j < M and v[i][j]:
                return i, j
            i += 1
            j += 1
    return None


def play():
    global v
    v = [[0] * M for _ in range(N)]
    for i in range(N):
        for j in range(M):
            v[i][j] = arr[i][j]

    cnt = 0
    for ci in range(N, 0, -1):
        lst = []
        for cj in range(M):
            if used[cj]:
                t = shoot(ci, cj)
                if t is not None and t not in lst:
                    lst.append(t)
        for i, j in lst:
            v[i][j] = 0
        cnt += len(lst)
    return cnt


def backtrack(n, s):
    global ans
    if n == 3:
        ans = max(ans, play())
        return
    for j in range(s, M):
        used[j] = 1
        backtrack(n + 1, j + 1)
        used[j] = 0


N, M, D = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(N)]
used = [0] * M
ans = 0
backtrack(0, 0)
print(ans)
