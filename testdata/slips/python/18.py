import sys
from collections import deque

sys.setrecursionlimit(100000)
input = sys.stdin.readline

"""
1. 궁수 세 명의 자리를 고른다.
2. 각 궁수마다 가장 가까운 적을 찾는다. (같으면 왼쪽)
3. 적을 한 번에 없앤다.
4. 적을 한 칸 내린다.
5. 적이 없어질 때까지 2~4 반복
"""

LEFT, UP, RIGHT = (0, -1), (-1, 0), (0, 1)


def print_board(board):
    for b in board:
        print(b)
    print('----------')


def get_enemy_count(board):
    count = 0
    for r in range(R):
        for c in range(C):
            if board[r][c] == 1:
                count += 1
    return count


def find_target(board, archer):
    visited = [[False] * C] * R
    queue = deque([[R, archer, 0]])
    while queue:
        r, c, length = queue.popleft()
        if length >= D:
            continue
        for d in (LEFT, UP, RIGHT):
            next_r, next_c = r + d[0], c + d[1]
            if next_r < 0 or next_r >= R or next_c < 0 or next_c >= C:
                continue
            if visited[next_r][next_c]:
                continue
            if board[next_r][next_c] == 1:
                return [next_r, next_c]
            visited[next_r][next_c] = True
            queue.append([next_r, next_c, length + 1])
    return None


def kill_targets(board, targets):
    killed = 0
    for target in targets:
        if target is None:
            continue
        r, c = target
        if board[r][c] == 1:
            killed += 1
            board[r][c] = 0
    return killed


def move_enemy(board):
    new_board = [[0] * C for _ in range(R)]
    for r in range(R - 1):
        for c in range(C):
            new_board[r + 1][c] = board[r][c]
    return new_board


def play_game(archers):
    board = [b[:] for b in BOARD]
    total = 0
    while get_enemy_count(board) != 0:
        targets = []
        for archer in archers:
            targets.append(find_target(board, archer))
        total += kill_targets(board, targets)
        board = move_enemy(board)
        # print_board(board)
    return total


def set_archers(depth, last):
    global max_total
    if depth == 3:
        max_total = max(max_total, play_game(archer_pos))
        return
    for c in range(last + 1, C):
        archer_pos[depth] = c
        set_archers(depth + 1, c)


R, C, D = map(int, input().split())
BOARD = [list(map(int, input().split())) for _ in range(R)]
archer_pos = [-1, -1, -1]
max_total = 0

set_archers(0, -1)
print(max_total)
