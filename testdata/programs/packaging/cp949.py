# Right, saved as CP949 with Korean comments.
# -*- coding: cp949 -*-
from itertools import combinations


# 가까운 거리부터, 왼쪽부터 찾는다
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
        for r, c in targets:
            board[r][c] = 0
        kill += len(targets)
        board.pop()  # 성에 닿은 적은 제외
    return kill


N, M, D = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(N)]
answer = 0  # 제거할 수 있는 적의 최대 수
for archers in combinations(range(M), 3):
    answer = max(answer, play(archers))
print(answer)
