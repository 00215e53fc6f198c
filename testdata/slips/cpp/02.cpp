#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

struct info {
    int y, x, dist;
};

struct cmp {
    bool operator()(const info &a, const info &b) {
        if (a.dist == b.dist) return a.x < b.x;
        return a.dist > b.dist;
    }
};

int n, m, d, ret;
vector<vector<int>> a;

int go(vector<vector<int>> b, vector<int> &v) {
    int cnt = 0;
    int t = n;
    while (t--) {
        set<pair<int, int>> s;
        for (int pos : v) {
            priority_queue<info, vector<info>, cmp> pq;
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < m; j++) {
                    if (b[i][j]) pq.push({i, j, abs(n - i) + abs(pos - j)});
                }
            }
            if (pq.size() && pq.top().dist <= d) s.insert({pq.top().y, pq.top().x});
        }
        cnt += s.size();
        for (auto [y, x] : s) b[y][x] = 0;
        // 한 칸 내리기
        b.pop_back();
        b.insert(b.begin(), vector<int>(m, 0));
    }
    return cnt;
}

void combi(int start, vector<int> v) {
    if (v.size() == 3) {
        ret = max(ret, go(a, v));
        return;
    }
    for (int i = start + 1; i < m; i++) {
        v.push_back(i);
        combi(i, v);
        v.pop_back();
    }
    return;
}

int main() {
    ios_base::sync_with_stdio(false);
    cin.tie(NULL); cout.tie(NULL);
    cin >> n >> m >> d;
    a.resize(n, vector<int>(m));
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            cin >> a[i][j];
    combi(-1, {});
    cout << ret << "\n";
    return 0;
}
