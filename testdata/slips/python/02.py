# 17135 캐슬 디펜스
# 1. 궁수 3명 배치 (조합)
# 2. 공격 -> 이동 반복
import copy

def check():
    for i in range(n):
        for j in range(m):
            if tmp[i][j] == 1:
                return True
    return False

def attack(lst):
    cnt = 0
    die = []
    for a in lst:
        cand = []
        for i in range(n):
            for j in range(m):
                if tmp[i][j] == 1:
                    dis = abs(n-i) + abs(a-j)
                    if dis <= d:
                        cand.append([dis,i,j])
        cand.sort(key=lambda x:(x[0],x[1]))
        if len(cand) > 0:
            die.append(cand[0])
    for _,x,y in die:
        if tmp[x][y]:
            tmp[x][y] = 0
            cnt += 1
    return cnt

def move():
    for i in range(n-1,0,-1):
        for j in range(m):
            tmp[i][j] = tmp[i-1][j]
    for j in range(m):
        tmp[0][j] = 0

def dfs(start,lst):
    global ans,tmp
    if len(lst) == 3:
        tmp = copy.deepcopy(arr)
        total = 0
        while check():
            total += attack(lst)
            move()
        # print(lst,total)
        if total > ans:
            ans = total
        return
    for i in range(start,m):
        dfs(i+1,lst+[i])

n,m,d = map(int,input().split())
arr = [list(map(int,input().split())) for _ in range(n)]
tmp = []
ans = 0
dfs(0,[])
print(ans)
