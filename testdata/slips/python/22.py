from itertools import combinations
from copy import deepcopy

n, m, d = map(int, input().split())
game_map = []
for _ in range(n):
	game_map.append(list(map(int, input().split())))

# 거리별 좌표 변화량
rings = {1: [(-1, 0)]}
for k in range(2, d + 1):
	ring = set()
	for x, y in rings[k - 1]:
		ring.add((x - 1, y))
		ring.add((x, y - 1))
		ring.add((x, y + 1))
	ring = [p for p in ring if abs(p[0]) + abs(p[1]) == k]
	ring.sort(key=lambda p: p[1])
	rings[k] = ring


def attack(row, archers):
	global kill
	attacked = [[False] * m for _ in range(n)]

	for archer in archers:
		flag = False
		for k in range(1, d + 1):
			for dx, dy in rings[k]:
				x = row + dx
				y = archer + dy
				if x < 0 or y < 0 or y >= m:
					continue
				if copy_map[x][y] == 1:
					attacked[x][y] = True
					flag = True
			if flag:
				break

	for x in range(n):
		for y in range(m):
			if attacked[x][y]:
				copy_map[x][y] = 0
				kill += 1


max_kill = 0
positions = [i for i in range(m)]

for archers in list(combinations(positions, 3)):
	copy_map = deepcopy(game_map)
	kill = 0

	for row in range(n, 0, -1):
		attack(row, archers)

	if kill > max_kill:
		max_kill = kill

print(max_kill)
