// Right, but it is C++ in a .c file.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

int N, M, D;

int play(vector<pair<int, int>> enemy, vector<int> archers) {
    int kill = 0;
    while (!enemy.empty()) {
        set<int> targets;
        for (int a : archers) {
            int best = -1, low = D + 1;
            for (int i = 0; i < (int)enemy.size(); i++) {
                int dist = N - enemy[i].first + abs(enemy[i].second - a);
                if (dist < low || (dist == low && best >= 0 && enemy[i].second < enemy[best].second)) low = dist, best = i;
            }
            if (best >= 0) targets.insert(best);
        }
        kill += targets.size();
        for (auto it = targets.rbegin(); it != targets.rend(); ++it) enemy.erase(enemy.begin() + *it);
        vector<pair<int, int>> moved;
        for (auto e : enemy)
            if (e.first + 1 < N) moved.push_back({e.first + 1, e.second});
        enemy = moved;
    }
    return kill;
}

int main() {
    cin >> N >> M >> D;
    vector<pair<int, int>> enemy;
    for (int i = 0; i < N * M; i++) {
        int cell;
        cin >> cell;
        if (cell) enemy.push_back({i / M, i % M});
    }
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) ans = max(ans, play(enemy, {a, b, c}));
    cout << ans << endl;
}
