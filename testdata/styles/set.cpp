// Keeps a local set of enemy cells as (column, row) pairs, so that the leftmost comes first.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <utility>
#include <vector>
using namespace std;

typedef pair<int, int> Cell;

int main() {
    int n, m, reach;
    cin >> n >> m >> reach;
    set<Cell> start;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int value;
            cin >> value;
            if (value == 1)
                start.insert({c, r});
        }
    vector<bool> chosen(m, false);
    for (int i = 1; i <= 3; i++)
        chosen[m - i] = true;
    int answer = 0;
    do {
        set<Cell> enemies = start;
        int kills = 0;
        while (!enemies.empty()) {
            set<Cell> shot;
            for (int archer = 0; archer < m; archer++) {
                if (!chosen[archer])
                    continue;
                int nearest = 1000;
                Cell target;
                for (Cell enemy : enemies) {
                    int distance = abs(enemy.first - archer) + n - enemy.second;
                    if (distance < nearest) {
                        nearest = distance;
                        target = enemy;
                    }
                }
                if (nearest <= reach)
                    shot.insert(target);
            }
            kills += shot.size();
            set<Cell> moved;
            for (Cell enemy : enemies)
                if (shot.count(enemy) == 0 && enemy.second + 1 < n)
                    moved.insert({enemy.first, enemy.second + 1});
            enemies = moved;
        }
        answer = max(answer, kills);
    } while (next_permutation(chosen.begin(), chosen.end()));
    cout << answer << '\n';
    return 0;
}
