#include <cstdio>
#include <cstdlib>
#include <vector>
#include <algorithm>

using namespace std;

typedef struct {
	int y;
	int x;
	int state; // 0 생존, 1 죽음, 2 성 도착
} ENEMY;

int n, m, d;
vector<ENEMY> e(100);
int ecnt, result;
int archer[3];

int findTarget(int ax, int turn)
{
	int idx = -1, minDist = d;
	for (int i = 0; i < ecnt; i++)
	{
		if (e[i].state != 0) continue;
		int dist = n - (e[i].y + turn) + abs(e[i].x - ax);
		if (dist < minDist || (dist == minDist && (idx == -1 || e[i].x < e[idx].x)))
		{
			idx = i;
			minDist = dist;
		}
	}
	return idx;
}

void simul()
{
	int i, turn, kill = 0;
	int t[3];
	for (i = 0; i < ecnt; i++) e[i].state = 0;

	for (turn = 0; turn < n; turn++)
	{
		for (i = 0; i < 3; i++) t[i] = findTarget(archer[i], turn);
		for (i = 0; i < 3; i++)
			if (t[i] >= 0) e[t[i]].state = 1;
		for (i = 0; i < ecnt; i++)
			if (e[i].state == 0 && e[i].y + turn == n - 1) e[i].state = 2;
	}
	for (i = 0; i < ecnt; i++)
		if (e[i].state == 1) kill++;
	result = max(result, kill);
}

void pick(int col, int cnt)
{
	if (cnt == 3) { simul(); return; }
	if (col >= m) return;
	archer[cnt] = col;
	pick(col + 1, cnt + 1);
	pick(col + 1, cnt);
}

int main()
{
	scanf("%d %d %d", &n, &m, &d);
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++)
		{
			int in;
			scanf("%d", &in);
			if (in == 1)
			{
				e[ecnt].y = i;
				e[ecnt].x = j;
				ecnt++;
			}
		}
	pick(0, 0);
	printf("%d", result);
	return 0;
}
