# Wrong: archers are popped off a stack, right to left, and each removes its target at once.
from itertools import combinations

N, M, D = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(N)]


def game(archers):
    enemies = [(i, j) for i in range(N) for j in range(M) if field[i][j]]
    score = 0
    while enemies:
        stack = list(archers)
        while stack and enemies:
            a = stack.pop()
            y, x = min(enemies, key=lambda e: (N - e[0] + abs(e[1] - a), e[1]))
            if N - y + abs(x - a) <= D:
                enemies.remove((y, x))
                score += 1
        enemies = [(y + 1, x) for y, x in enemies if y < N - 1]
    return score


answer = 0
for archers in combinations(range(M), 3):
    answer = max(answer, game(archers))
print(answer)
