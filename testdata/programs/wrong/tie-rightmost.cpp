// Wrong: the max-heap negates the distance but not the column, so ties go right.
#include <bits/stdc++.h>
using namespace std;

int n, m, d, ans;
vector<vector<int>> origin;

int play(vector<int> archers) {
    auto board = origin;
    int cnt = 0;
    for (int row = n; row > 0; row--) {
        set<pair<int, int>> targets;
        for (int a : archers) {
            priority_queue<array<int, 3>> pq;
            for (int i = 0; i < row; i++)
                for (int j = 0; j < m; j++) {
                    int dist = row - i + abs(j - a);
                    if (board[i][j] && dist <= d) pq.push({-dist, j, i});
                }
            if (!pq.empty()) targets.insert({pq.top()[2], pq.top()[1]});
        }
        for (auto [y, x] : targets) board[y][x] = 0;
        cnt += targets.size();
    }
    return cnt;
}

int main() {
    cin >> n >> m >> d;
    origin.assign(n, vector<int>(m));
    for (auto &row : origin)
        for (int &x : row) cin >> x;
    for (int i = 0; i < m; i++)
        for (int j = i + 1; j < m; j++)
            for (int k = j + 1; k < m; k++) ans = max(ans, play({i, j, k}));
    cout << ans;
}
