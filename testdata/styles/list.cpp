// Keeps a vector of enemy structs, passed by value, that move down and carry an alive flag.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Enemy {
    int row, column;
    bool alive;
};

int play(vector<Enemy> enemies, const vector<int>& archers, int n, int reach) {
    int kills = 0;
    for (int turn = 0; turn < n; turn++) {
        vector<Enemy*> targets;
        for (int archer : archers) {
            Enemy* target = nullptr;
            int nearest = 1000;
            for (Enemy& enemy : enemies) {
                if (!enemy.alive || enemy.row >= n)
                    continue;
                int distance = n - enemy.row + abs(enemy.column - archer);
                if (distance < nearest || (distance == nearest && enemy.column < target->column)) {
                    nearest = distance;
                    target = &enemy;
                }
            }
            if (target != nullptr && nearest <= reach)
                targets.push_back(target);
        }
        for (Enemy* target : targets)
            if (target->alive) {
                target->alive = false;
                kills++;
            }
        for (Enemy& enemy : enemies)
            enemy.row++;
    }
    return kills;
}

int main() {
    int n, m, reach, cell;
    cin >> n >> m >> reach;
    vector<Enemy> enemies;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            cin >> cell;
            if (cell == 1)
                enemies.push_back({r, c, true});
        }
    int answer = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++)
                answer = max(answer, play(enemies, {a, b, c}, n, reach));
    cout << answer << '\n';
    return 0;
}
