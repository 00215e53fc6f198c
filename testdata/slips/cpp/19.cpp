#include <iostream>
using namespace std;

int n, m, d;
int map[16][16];
int sim[16][16];
int castle[16];
int res = 0;

void attack(int c)
{
    int x = -1, y = -1;
    int near = d;
    // 오른쪽부터 보면서 <= 로 갱신하면 왼쪽이 남음
    for (int j = m - 1; j >= 0; j--)
    {
        for (int i = 0; i < n; i++)
        {
            int len = n - i + (c > j ? c - j : j - c);
            if (sim[i][j] > 0 && len <= near)
            {
                near = len;
                x = i;
                y = j;
            }
        }
    }
    if (x >= 0)
        sim[x][y] = 9;
}

int turn()
{
    int k = 0;
    for (int j = 0; j < m; j++)
        if (castle[j])
            attack(j);

    for (int i = n - 1; i >= 0; i--)
    {
        for (int j = 0; j < m; j++)
        {
            if (sim[i][j] = 9)
            {
                k++;
                sim[i][j] = 0;
            }
            sim[i + 1][j] = sim[i][j];
            sim[i][j] = 0;
        }
    }
    return k;
}

void func(int idx, int cnt)
{
    if (cnt > 3)
        return;
    if (idx == m)
    {
        if (cnt < 3)
            return;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                sim[i][j] = map[i][j];
        int sum = 0;
        for (int t = 0; t < n; t++)
            sum += turn();
        if (res < sum)
            res = sum;
        return;
    }
    castle[idx] = 1;
    func(idx + 1, cnt + 1);
    castle[idx] = 0;
    func(idx + 1, cnt);
}

int main()
{
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> map[i][j];
    func(0, 0);
    cout << res;
}
