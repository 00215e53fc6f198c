#include <iostream>
#include <vector>
using namespace std;

int N, M, D;
vector<int> col[15];   // 열별로 적이 성에서 떨어진 거리 (먼 것부터)
vector<int> now[15];

// 쏠 적이 있는 열, 없으면 -1
int choose(int archer, int t)
{
	int ret = -1;
	int shortest = D + 1;
	for (int c = 0; c < M; c++)
	{
		if (now[c].empty()) continue;
		int len = now[c].back() - t + abs(archer - c);
		if (len < shortest)
		{
			shortest = len;
			ret = c;
		}
	}
	return ret;
}

int defense(int a1, int a2, int a3)
{
	for (int c = 0; c < M; c++) now[c] = col[c];

	int cnt = 0;
	for (int t = 0; t < N; t++)
	{
		int c1 = choose(a1, t);
		int c2 = choose(a2, t);
		int c3 = choose(a2, t);

		for (int c = 0; c < M; c++)
		{
			if (c == c1 || c == c2 || c == c3)
			{
				now[c].pop_back();
				cnt++;
			}
			// 성에 도착
			if (!now[c].empty() && now[c].back() - t == 1) now[c].pop_back();
		}
	}
	return cnt;
}

int main()
{
	cin >> N >> M >> D;
	for (int r = 0; r < N; r++)
	{
		for (int c = 0; c < M; c++)
		{
			int e;
			cin >> e;
			if (e == 1) col[c].push_back(N - r);
		}
	}

	int best = 0;
	for (int i = 0; i < M; i++)
		for (int j = i + 1; j < M; j++)
			for (int k = j + 1; k < M; k++)
				best = max(best, defense(i, j, k));

	cout << best << endl;
	return 0;
}
