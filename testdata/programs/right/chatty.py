# Right: the debug lines go to stderr only.
import sys
from itertools import combinations


def aim(board, col):
    for dist in range(1, d + 1):
        for c in range(max(0, col - dist + 1), min(m, col + dist)):
            r = len(board) - dist + abs(c - col)
            if r >= 0 and board[r][c]:
                return r, c


n, m, d = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
print("size", n, m, "range", d, file=sys.stderr)
result = 0
for case in combinations(range(m), 3):
    board = [row[:] for row in arr]
    kill = 0
    while board:
        for r, c in {aim(board, col) for col in case} - {None}:
            board[r][c] = 0
            kill += 1
        board.pop()
    print(case, kill, file=sys.stderr)
    result = max(result, kill)
print(result)
