// Right: an enemy list, with placements from prev_permutation.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int N, M, D, ans = 0;
    cin >> N >> M >> D;
    vector<pair<int, int>> origin;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            int x;
            cin >> x;
            if (x) origin.push_back({i, j});
        }
    vector<int> pick(M);
    pick[0] = pick[1] = pick[2] = 1;
    do {
        auto enemy = origin;
        int cnt = 0;
        while (!enemy.empty()) {
            set<pair<int, int>> dead;
            for (int a = 0; a < M; a++) {
                if (!pick[a]) continue;
                tuple<int, int, int> best{99, 0, 0};
                for (auto [y, x] : enemy) best = min(best, make_tuple(N - y + abs(x - a), x, y));
                auto [dist, x, y] = best;
                if (dist <= D) dead.insert({y, x});
            }
            cnt += dead.size();
            vector<pair<int, int>> rest;
            for (auto [y, x] : enemy)
                if (!dead.count({y, x}) && y + 1 < N) rest.push_back({y + 1, x});
            enemy = rest;
        }
        ans = max(ans, cnt);
    } while (prev_permutation(pick.begin(), pick.end()));
    cout << ans << '\n';
}
