import sys
from itertools import combinations
from collections import deque
input = sys.stdin.readline

# 왼쪽, 위, 오른쪽
dr = [0, -1, 0]
dc = [-1, 0, 1]


def find_enemy(field, sr, sc):
    visited = [[False] * M for _ in range(N)]
    q = deque()
    q.append((sr, sc, 1))
    visited[sr][sc] = True

    while q:
        r, c, dist = q.popleft()
        if field[r][c] == 1:
            return (r, c)
        if dist == D:
            continue
        for k in range(3):
            nr = r + dr[k]
            nc = c + dc[k]
            if 0 <= nr < N and 0 <= nc < M and not visited[nr][nc]:
                visited[nr][nc] = True
                q.append((nr, nc, dist + 1))
    return (-1, -1)


def game(archers):
    field = graph[:]
    kill = 0

    for row in range(N - 1, -1, -1):
        targets = []
        for col in archers:
            r, c = find_enemy(field, row, col)
            if r != -1:
                targets.append((r, c))

        # 동시에 공격
        for r, c in targets:
            if field[r][c] == 1:
                field[r][c] = 0
                kill += 1
        # print(row, targets)

    return kill


N, M, D = map(int, input().split())
graph = []
for _ in range(N):
    graph.append(list(map(int, input().split())))

answer = 0
for comb in combinations(range(M), 3):
    answer = max(answer, game(comb))

print(answer)
