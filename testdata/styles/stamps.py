# Keeps a grid of stamps: 0 for a cell never shot, else the number of the turn of its kill.
from itertools import combinations

n, m, reach = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def shoot(stamp, turn, archer):
    castle = n + 1 - turn
    candidates = []
    for r in range(castle):
        for c in range(m):
            if board[r][c] == 1 and stamp[r][c] in (0, turn):
                candidates.append((castle - r + abs(c - archer), c, r))
    candidates.sort()
    if candidates and candidates[0][0] <= reach:
        _, c, r = candidates[0]
        stamp[r][c] = turn


answer = 0
for archers in combinations(range(m), 3):
    stamp = [[0] * m for _ in range(n)]
    for turn in range(1, n + 1):
        for archer in archers:
            shoot(stamp, turn, archer)
    kills = sum(1 for row in stamp for cell in row if cell > 0)
    answer = max(answer, kills)
print(answer)
