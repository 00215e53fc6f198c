import heapq
import sys


class Enemy:
    def __init__(self, y, x):
        self.y = y
        self.x = x
        self.alive = True

    def __repr__(self):
        return f"({self.y}, {self.x})"


def get_distance(y1, x1, y2, x2):
    return abs(y1 - y2) + abs(x1 - x2)


def make_enemies(board):
    result = []
    for y, line in enumerate(board):
        for x, value in enumerate(line):
            if value:
                result.append(Enemy(y, x))
    return result


def simulate(board, n, d, archers):
    enemies = make_enemies(board)
    score = 0
    while enemies:
        for ax in archers:
            heap = []
            for idx, e in enumerate(enemies):
                dist = get_distance(n, ax, e.y, e.x)
                if dist > d:
                    continue
                heapq.heappush(heap, (dist, e.x, idx))
            if heap:
                enemies[heapq.heappop(heap)[2]].alive = False

        survivors = []
        for e in enemies:
            if not e.alive:
                score += 1
                continue
            e.y += 1
            if e.y <= n:
                survivors.append(e)
        enemies = survivors
    return score


def solution():
    n, m, d = map(int, sys.stdin.readline().split())
    board = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    best = 0
    for i in range(m - 2):
        for j in range(i + 1, m - 1):
            for k in range(j + 1, m):
                best = max(best, simulate(board, n, d, (i, j, k)))
    return best


if __name__ == "__main__":
    print(solution())
