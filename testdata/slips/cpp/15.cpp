#include<stdio.h>
#define SZ 17
#define QSZ 1000

int N, M, D;
int org[SZ][SZ], map[SZ][SZ], chk[SZ][SZ];
int sol;
int loc[3];

struct QUE { int r, c, t; } que[QSZ];
int wp, rp;

void enq(int r, int c, int t)
{
	if (r < 1 || c < 1 || c > M) return;
	if (t > D) return;
	if (chk[r][c]) return;
	chk[r][c] = 1;
	que[wp].r = r; que[wp].c = c; que[wp].t = t;
	wp++;
}

void InputData(void)
{
	scanf("%d %d %d", &N, &M, &D);
	for (register int i = 1; i <= N; i++)
		for (register int j = 1; j <= M; j++)
			scanf("%d", &org[i][j]);
}

void Restore(void)
{
	for (register int i = 1; i <= N; i++)
		for (register int j = 1; j <= N; j++)
			map[i][j] = org[i][j];
}

int BFS(int sr, int sc)
{
	for (int i = 0; i < SZ; i++) for (int j = 0; j < SZ; j++) chk[i][j] = 0;
	wp = rp = 0;
	enq(sr, sc, 1);
	while (rp < wp)
	{
		QUE cur = que[rp++];
		if (map[cur.r][cur.c] == 1)
		{
			map[cur.r][cur.c] = -sr; // 이번 턴에 맞은 적
			return 1;
		}
		if (map[cur.r][cur.c] == -sr) return 0;
		enq(cur.r, cur.c - 1, cur.t + 1);
		enq(cur.r - 1, cur.c, cur.t + 1);
		enq(cur.r, cur.c + 1, cur.t + 1);
	}
	return 0;
}

void DFS(int n, int s)
{
	if (n >= 3)
	{
		int sum = 0;
		Restore();
		for (int r = N; r >= 1; r--)
			for (int k = 0; k < 3; k++)
				sum += BFS(r, loc[k]);
		if (sol < sum) sol = sum;
		return;
	}
	for (int i = s; i <= M; i++)
	{
		loc[n] = i;
		DFS(n + 1, i + 1);
	}
}

int main(void)
{
	InputData();
	DFS(0, 1);
	printf("%d\n", sol);
	return 0;
}
