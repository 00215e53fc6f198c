import sys
from dataclasses import dataclass
from itertools import combinations
from typing import List, Optional

si = sys.stdin.readline


@dataclass(frozen=True)
class Point:
    row: int
    col: int

    def dist(self, other) -> int:
        return abs(self.row - other.row) + abs(self.col - other.col)

    def down(self):
        return Point(self.row + 1, self.col)


def choose_target(archer: Point, enemies: List[Point]) -> Optional[Point]:
    in_range = list(filter(lambda e: archer.dist(e) <= D, enemies))
    if len(in_range) == 0:
        return None
    # 안정 정렬이라 열 -> 거리 순으로 두 번 정렬
    in_range.sort(key=lambda e: e.col)
    in_range.sort(key=archer.dist)
    return in_range[0]


def one_game(archers, enemies: List[Point]) -> int:
    result = 0
    while enemies:
        targets = []
        for archer in archers:
            target = choose_target(archer, enemies)
            if target is not None:
                targets.append(target)

        for target in targets:
            enemies.remove(target)
            result += 1

        enemies = [e.down() for e in enemies if e.row < N - 1]
    return result


def read_enemies() -> List[Point]:
    enemies = []
    for row in range(N):
        for col, v in enumerate(si().split()):
            if int(v):
                enemies.append(Point(row, col))
    return enemies


N, M, D = map(int, si().split())
all_enemies = read_enemies()
walls = [Point(N, col) for col in range(M)]

answer = 0
for archers in combinations(walls, 3):
    answer = max(answer, one_game(archers, list(all_enemies)))
print(answer)
