# Plays on the one grid, with the archers marked in its castle row, and puts the dead back after each game.
def aim(castle, archer):
    best = None
    for r in range(castle):
        for c in range(m):
            distance = castle - r + abs(c - archer)
            if grid[r][c] == 1 and distance <= reach:
                if best is None or (distance, c, r) < best:
                    best = (distance, c, r)
    return best


def play():
    killed = []
    for castle in range(n, 0, -1):
        targets = [aim(castle, c) for c in range(m) if grid[n][c] == 2]
        for target in targets:
            if target is not None:
                _, c, r = target
                if grid[r][c] == 1:
                    grid[r][c] = 0
                    killed.append((r, c))
    for r, c in killed:
        grid[r][c] = 1
    return len(killed)


def place(count, start):
    if count == 3:
        return play()
    best = 0
    for c in range(start, m):
        grid[n][c] = 2
        best = max(best, place(count + 1, c + 1))
        grid[n][c] = 0
    return best


n, m, reach = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
grid.append([0] * m)
print(place(0, 0))
