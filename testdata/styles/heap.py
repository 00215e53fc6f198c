# Keeps the grid in a Game object's fields; each archer pops its target from a heap.
import heapq
from itertools import combinations


class Game:
    def __init__(self, board, reach):
        self.grid = [row[:] for row in board]
        self.reach = reach
        self.kills = 0

    def in_range(self, archer, reach):
        heap = []
        for r, row in enumerate(self.grid):
            for c, cell in enumerate(row):
                distance = len(self.grid) - r + abs(c - archer)
                if cell == 1 and distance <= reach:
                    heapq.heappush(heap, (distance, c, r))
        return heap

    def play(self, archers):
        while self.grid:
            heaps = [self.in_range(archer, self.reach) for archer in archers]
            for heap in heaps:
                if heap:
                    _, c, r = heapq.heappop(heap)
                    self.kills += self.grid[r][c]
                    self.grid[r][c] = 0
            self.grid.pop()
        return self.kills


n, m, reach = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
answer = 0
for archers in combinations(range(m), 3):
    answer = max(answer, Game(board, reach).play(archers))
print(answer)
