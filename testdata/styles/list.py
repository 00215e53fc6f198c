# Keeps a list of Enemy objects that move down and carry an alive flag.
from itertools import combinations


class Enemy:
    def __init__(self, row, column):
        self.row = row
        self.column = column
        self.alive = True

    def distance(self, row, column):
        return abs(self.row - row) + abs(self.column - column)


def play(starts, archers, castle, reach):
    enemies = [Enemy(row, column) for row, column in starts]
    kills = 0
    while enemies:
        for archer in archers:
            target = min(enemies, key=lambda e: (e.distance(castle, archer), e.column))
            if target.distance(castle, archer) <= reach:
                target.alive = False
        for enemy in enemies:
            if enemy.alive:
                enemy.row += 1
            else:
                kills += 1
        enemies = [e for e in enemies if e.alive and e.row < castle]
    return kills


def main():
    n, m, reach = map(int, input().split())
    starts = []
    for row in range(1, n + 1):
        for column, cell in enumerate(input().split(), 1):
            if cell == "1":
                starts.append((row, column))
    answer = 0
    for archers in combinations(range(1, m + 1), 3):
        answer = max(answer, play(starts, archers, n + 1, reach))
    print(answer)


main()
