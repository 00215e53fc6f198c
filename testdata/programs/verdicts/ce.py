# Does not compile: a colon is missing.
from itertools import combinations


def aim(board, col):
    for dist in range(1, D + 1):
        for c in range(M):
            r = len(board) - dist + abs(c - col)
            if 0 <= r < len(board) and board[r][c]:
                return r, c
    return None


def play(archers):
    board = [row[:] for row in field]
    kill = 0
    while board:
        targets = {aim(board, col) for col in archers} - {None}
        for r, c in targets
            board[r][c] = 0
        kill += len(targets)
        board.pop()
    return kill


N, M, D = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(N)]
answer = 0
for archers in combinations(range(M), 3):
    answer = max(answer, play(archers))
print(answer)
