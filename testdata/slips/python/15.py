def printMap(a):
	for i in a:
		print(i)
	print()

def copyMap():
	new=[]
	for i in range(n):
		t=[]
		for j in range(m):
			t.append(a[i][j])
		new.append(t)
	return new

def getTarget(b,row,col):
	minD=100
	tx=-1;ty=-1
	for j in range(m):
		for i in range(row-1,0,-1):
			if b[i][j]==1:
				dd=(row-i)+abs(col-j)
				if dd<minD:
					minD=dd
					tx=i;ty=j
				break
	if minD>d:
		return [-1,-1]
	else:
		return [tx,ty]

def solve(archer):
	b=copyMap()
	cnt=0
	row=n
	while row!=0:
		targets=[]
		for k in range(3):
			targets.append(getTarget(b,row,archer[k]))
		for k in range(3):
			x=targets[k][0]
			y=targets[k][1]
			if x==-1: continue
			if b[x][y]==1:
				b[x][y]=0
				cnt=cnt+1
		#printMap(b)
		row=row-1
	return cnt

n,m,d=input().split()
n=int(n);m=int(m);d=int(d)
a=[]
for i in range(n):
	a.append(list(map(int,input().split())))

maxx=0
for s in range(1<<m):
	archer=[]
	for j in range(m):
		if s&(1<<j):
			archer.append(j)
	if len(archer)==3:
		r=solve(archer)
		if maxx<r:
			maxx=r
print(maxx)
