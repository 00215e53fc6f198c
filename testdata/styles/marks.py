# Never changes the input grid; a second grid of booleans marks the dead.
def aim(dead, row, archer):
    distance = 1
    while distance <= reach:
        for c in range(m):
            r = row - (distance - abs(c - archer))
            if 0 <= r < row and board[r][c] == 1 and not dead[r][c]:
                return r, c
        distance += 1
    return None


def play():
    dead = [[False] * m for _ in range(n)]
    for turn in range(n):
        targets = [aim(dead, n - turn, archer) for archer in archers]
        for target in targets:
            if target:
                dead[target[0]][target[1]] = True
    return sum(row.count(True) for row in dead)


def choose(start):
    global answer
    if len(archers) == 3:
        answer = max(answer, play())
        return
    for c in range(start, m):
        archers.append(c)
        choose(c + 1)
        archers.pop()


n, m, reach = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
archers = []
answer = 0
choose(0)
print(answer)
