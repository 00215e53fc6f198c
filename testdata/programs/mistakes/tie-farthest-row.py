# Wrong: candidates sort as (distance, row, column), so ties go to the farthest row.
import heapq
from itertools import combinations

n, m, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
ans = 0

for comb in combinations(range(m), 3):
    temp = [line[:] for line in board]
    cnt = 0
    for castle in range(n, 0, -1):
        remove = set()
        for archer in comb:
            heap = []
            for i in range(max(0, castle - d), castle):
                for j in range(m):
                    if temp[i][j]:
                        heapq.heappush(heap, (castle - i + abs(archer - j), i, j))
            if heap and heap[0][0] <= d:
                remove.add(heap[0][1:])
        for i, j in remove:
            temp[i][j] = 0
            cnt += 1
    ans = max(ans, cnt)

print(ans)
