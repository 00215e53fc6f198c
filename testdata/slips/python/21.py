import sys


def next_comb(c, m):
    # 사전순으로 다음 조합
    i = 2
    while i >= 0 and c[i] == m - 3 + i:
        i -= 1
    if i < 0:
        return False
    c[i] += 1
    for j in range(i + 1, 3):
        c[j] = c[j - 1] + 1
    return True


def aim(grid, n, m, d, x):
    res = []
    for r in range(max(0, n - d), n):
        rest = d - (n - r)
        for c in range(max(0, x - rest), min(m, x + rest + 1)):
            if grid[r][c]:
                res.append((n - r + abs(x - c), c, r))
    if res == []:
        return
    dist, c, r = min(res)
    return c, r


def fall(grid, n, m):
    for c in range(m):
        prev = 0
        for r in range(n):
            grid[r][c], prev = prev, grid[r][c]


def solve(n, m, d, grid0):
    ans = 0
    comb = [0, 1, 2]
    while True:
        grid = [g[::] for g in grid0]
        cnt = 0
        for _ in range(n):
            shots = [aim(grid, n, m, d, x) for x in comb]
            for s in shots:
                if not s:
                    continue
                cnt += grid[s[0]][s[1]]
                grid[s[0]][s[1]] = 0
            fall(grid, n, m)
        ans = max(ans, cnt)
        if not next_comb(comb, m):
            break
    return ans


lines = sys.stdin.read().strip().split('\n')
n, m, d = [int(v) for v in lines[0].split()]
grid0 = [[int(v) for v in line.split()] for line in lines[1:]]
print(solve(n, m, d, grid0))
