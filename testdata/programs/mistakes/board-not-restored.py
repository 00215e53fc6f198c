# Wrong: temp = board makes no copy, so each placement plays on what the last one left.
from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def get_target(temp, archer):
    for k in range(1, d + 1):
        for y in range(m):
            x = n - k + abs(y - archer)
            if 0 <= x < n and temp[x][y] == 1:
                return [(x, y)]
    return []


answer = 0
for a, b, c in combinations(range(m), 3):
    temp = board
    count = 0
    for _ in range(n):
        for x, y in set(get_target(temp, a) + get_target(temp, b) + get_target(temp, c)):
            temp[x][y] = 0
            count += 1
        temp.pop()
        temp.insert(0, [0] * m)
    answer = max(answer, count)
print(answer)
