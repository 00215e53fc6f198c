/*
	BOJ 17135 캐슬 디펜스
	- 궁수는 같은 적을 동시에 쏠 수 있다!!
*/
#include <iostream>
#include <list>
#include <vector>
#include <cstdlib>
using namespace std;

struct Unit { int row, col, hp; };

int N, M, D;
int g_max;
bool g_used[15];
list<Unit> g_units;

void Shoot(list<Unit>& units, int col)
{
	list<Unit>::iterator target = units.end();
	int nearest = D + 1;
	for (list<Unit>::iterator it = units.begin(); it != units.end(); ++it)
	{
		int len = (N - it->row) + abs(col - it->col);
		if (len > D)
			continue;
		if (len < nearest)
		{
			nearest = len;
			target = it;
		}
		else if (len == nearest && it->col < target->col)
			target = it;
	}
	if (target != units.end())
		target->hp--;
}

int Simulate()
{
	list<Unit> units(g_units);
	int nKill = 0;
	while (!units.empty())
	{
		for (int i = 0; i < M; ++i)
			if (g_used[i])
				Shoot(units, i);

		for (auto it = units.begin(); it != units.end();)
		{
			if (it->hp <= 0)
			{
				++nKill;
				it = units.erase(it);
			}
			else if (++it->row == N)
				it = units.erase(it);
			else
				++it;
		}
	}
	return nKill;
}

void Place(int from, int left)
{
	if (0 == left)
	{
		int n = Simulate();
		if (g_max < n) g_max = n;
		return;
	}
	for (int i = from; i < M; ++i)
	{
		g_used[i] = true;
		Place(i + 1, left - 1);
	}
}

int main()
{
	cin >> N >> M >> D;
	for (int i = 0; i < N; ++i)
	{
		for (int j = 0; j < M; ++j)
		{
			int n;
			cin >> n;
			if (1 == n)
				g_units.push_back(Unit{ i, j, 1 });
		}
	}
	Place(0, 3);
	cout << g_max << "\n";
	return 0;
}
