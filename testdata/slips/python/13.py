from collections import defaultdict
import sys
input = lambda: sys.stdin.readline().rstrip()


class Castle:
    def __init__(self, n, m, d, grid):
        self.n = n
        self.m = m
        self.d = d
        self.grid = grid
        self.best = 0
        self.priority = defaultdict(list)
        self.prepare()

    def prepare(self):
        # 궁수 자리별로 쏠 수 있는 칸을 (거리, 열) 순으로
        for a in range(self.m):
            for r in range(self.n):
                for c in range(self.m):
                    dist = self.n - r + abs(a - c)
                    if dist <= self.d:
                        self.priority[a].append((dist, c, r))
            self.priority[a].sort()

    def turn(self, grid, archers):
        hit = []
        for a in archers:
            for _, c, r in self.priority[a]:
                if grid[r][c]:
                    hit.append((r, c))
                    break
        hit = set(hit)
        for r, c in hit:
            grid[r][c] = 0
        return len(hit)

    def play(self, archers):
        grid = [[v for v in row] for row in self.grid]
        score = 0
        for _ in range(self.m):
            score += self.turn(grid, archers)
            grid = [[0] * self.m] + grid[:-1]
        return score

    def choose(self, col, archers):
        if len(archers) == 3:
            self.best = max(self.best, self.play(archers))
            return
        if col == self.m:
            return
        self.choose(col + 1, archers + (col,))
        self.choose(col + 1, archers)

    def show(self, grid):
        for row in grid:
            print(' '.join(map(str, row)))
        print('=' * 20)


if __name__ == '__main__':
    n, m, d = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    castle = Castle(n, m, d, grid)
    castle.choose(0, ())
    print(castle.best)
