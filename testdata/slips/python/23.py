class Archer():
    def __init__(self, pos):
        self.pos = pos
        self.target = None

    def look(self, monsters):
        self.target = None
        near = D + 1
        for mon in monsters:   # 왼쪽부터 들어있음
            dist = (N - mon['row']) + abs(self.pos - mon['col'])
            if dist < near:
                near = dist
                self.target = mon

    def fire(self):
        if self.target != None:
            self.target['hp'] -= 1


def spawn():
    monsters = []
    for col in range(M):
        for row in range(N):
            if MAP[row][col] == 1:
                monsters.append({'row': row, 'col': col, 'hp': 1})
    return monsters


def stage(p1, p2, p3):
    team = [Archer(p1), Archer(p2), Archer(p3)]
    monsters = spawn()
    score = 0

    while len(monsters) > 0:
        for archer in team:
            archer.look(monsters)
        for archer in team:
            archer.fire()

        for mon in monsters:
            if mon['hp'] <= 0:
                score += 1
                monsters.remove(mon)
            elif mon['row'] == N - 1:
                monsters.remove(mon)
            else:
                mon['row'] += 1
    return score


N, M, D = map(int, input().split(' '))
MAP = [list(map(int, input().split())) for i in range(N)]

score_list = []
for p1 in range(0, M):
    for p2 in range(p1 + 1, M):
        for p3 in range(p2 + 1, M):
            score_list.append(stage(p1, p2, p3))

score_list.sort()
print(score_list[-1])
