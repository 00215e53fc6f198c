# 골드3 / 구현, 브루트포스

from itertools import combinations as cb

N, M, D = map(int, input().split())
castle = [list(map(int, input().split())) for _ in range(N)]

# 사거리 안의 칸을 우선순위 순서대로 미리 만들어둠
offsets = []
for dist in range(1, D+1):
	for side in range(-dist+1, dist):
		up = dist - abs(side)
		offsets.append((up, side))
# print(offsets)

enemy_num = 0
for line in castle:
	enemy_num += sum(line)

MAX = 0
kill = 0
for case in cb([i for i in range(M)], 3):
	MAP = []
	for line in castle:
		MAP.append(list(line))
	left = enemy_num

	while left > 0:
		shot = set()
		for archer in case:
			for up, side in offsets:
				y = N - up
				x = archer + side
				if y < 0:
					continue
				if x < 0 or x >= M:
					continue
				if MAP[y][x] == 1:
					shot.add((y, x))
					break

		for y, x in shot:
			MAP[y][x] = 0
			kill += 1
			left -= 1

		# 맨 아랫줄은 성에 도착
		gone = MAP.pop()
		left -= gone.count(1)
		MAP.insert(0, [0]*M)

		# for line in MAP:
		#     print(*line)
		# print()

	if MAX < kill:
		MAX = kill
	if MAX == enemy_num:
		break

print(MAX)
