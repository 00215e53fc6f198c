from itertools import combinations
import sys

INF = sys.maxsize

N,M,D = map(int,sys.stdin.readline().split())
board = []
enemy = []
for i in range(N):
    tmp = list(map(int,sys.stdin.readline().split()))
    board.append(tmp)
    for j in range(M):
        if tmp[j]==1:
            enemy.append([i,j])

K = len(enemy)
candi = list(combinations(range(M),3))
answer = 0

for ca in candi:
    status = [0]*K   # 0:살아있음 1:죽음 2:성에 도착
    time = 0
    while 0 in status:
        # 궁수별 [거리, 열, 번호]
        best = [[INF,INF,-1] for _ in range(3)]

        for e in range(K):
            if status[e]!=0:
                continue
            ex = enemy[e][0]+time
            ey = enemy[e][1]
            for a in range(3):
                dist = abs(N-ex)+abs(ca[a]-ey)
                if dist>D:
                    continue
                if dist<best[a][0]:
                    best[a] = [dist,ey,e]
                elif dist==best[a][0] and ey>best[a][1]:
                    best[a] = [dist,ey,e]

        for a in range(3):
            if best[a][2]!=-1:
                status[best[a][2]] = 1

        time += 1
        for e in range(K):
            if status[e]==0 and enemy[e][0]+time>=N:
                status[e] = 2

        #print(ca,time,status)

    answer = max(answer,status.count(1))

print(answer)

'''
2 4 2
1 1 1 1
0 1 1 0
반례 확인용
'''
