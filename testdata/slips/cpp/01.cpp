#include <iostream>
#include <queue>
#include <vector>
#include <cstring>
#include <algorithm>
#define MAX 16
using namespace std;

int N, M, D, Answer;
int MAP[MAX][MAX], C_MAP[MAX][MAX];
bool Visit[MAX][MAX];
bool Select[MAX];

int dx[] = { 0, -1, 0 };
int dy[] = { -1, 0, 1 };

void Input()
{
	cin >> N >> M >> D;
	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < M; j++)
		{
			cin >> MAP[i][j];
		}
	}
}

pair<int, int> BFS(int a, int b)
{
	queue<pair<pair<int, int>, int>> Q;
	Q.push(make_pair(make_pair(a, b), 1));
	Visit[a][b] = true;

	while (Q.empty() == 0)
	{
		int x = Q.front().first.first;
		int y = Q.front().first.second;
		int Cnt = Q.front().second;
		Q.pop();

		if (Cnt > D) break;
		if (C_MAP[x][y] == 1) return make_pair(x, y);

		for (int i = 0; i < 3; i++)
		{
			int nx = x + dx[i];
			int ny = y + dy[i];
			if (nx >= 0 && ny >= 0 && nx < N && ny < M)
			{
				if (Visit[nx][ny] == false)
				{
					Visit[nx][ny] = true;
					Q.push(make_pair(make_pair(nx, ny), Cnt + 1));
				}
			}
		}
	}
	return make_pair(-1, -1);
}

int Play()
{
	memcpy(C_MAP, MAP, sizeof(MAP));
	int Kill = 0;
	for (int Row = N - 1; Row >= 0; Row--)
	{
		vector<pair<int, int>> V;
		for (int i = 0; i < M; i++)
		{
			if (Select[i] == true) V.push_back(BFS(Row, i));
		}
		for (int i = 0; i < V.size(); i++)
		{
			if (V[i].first == -1) continue;
			if (C_MAP[V[i].first][V[i].second] == 1) Kill++;
			C_MAP[V[i].first][V[i].second] = 0;
		}
	}
	return Kill;
}

void DFS(int Idx, int Cnt)
{
	if (Cnt == 3)
	{
		Answer = max(Answer, Play());
		return;
	}
	for (int i = Idx; i < M; i++)
	{
		if (Select[i] == true) continue;
		Select[i] = true;
		DFS(i, Cnt + 1);
		Select[i] = false;
	}
}

int main(void)
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	//freopen("Input.txt", "r", stdin);
	Input();
	DFS(0, 0);
	cout << Answer << endl;
	return 0;
}
