// Never changes the input grid; a global boolean grid marks the dead.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

int n, m, reach;
int board[15][15];
bool dead[15][15];
const int dr[3] = {0, -1, 0};
const int dc[3] = {-1, 0, 1};

pair<int, int> bfs(int row, int column) {
    bool visited[15][15] = {};
    queue<pair<int, int>> cells;
    cells.push({row - 1, column});
    while (!cells.empty()) {
        int r = cells.front().first;
        int c = cells.front().second;
        cells.pop();
        bool inRange = row - r + abs(c - column) <= reach;
        if (r < 0 || c < 0 || c >= m || !inRange || visited[r][c])
            continue;
        visited[r][c] = true;
        if (board[r][c] == 1 && !dead[r][c])
            return {r, c};
        for (int i = 0; i < 3; i++)
            cells.push({r + dr[i], c + dc[i]});
    }
    return {-1, -1};
}

int main() {
    cin >> n >> m >> reach;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            cin >> board[r][c];
    int answer = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                memset(dead, 0, sizeof(dead));
                int kills = 0;
                for (int row = n; row > 0; row--) {
                    pair<int, int> targets[3] = {bfs(row, a), bfs(row, b), bfs(row, c)};
                    for (auto target : targets)
                        if (target.first != -1 && !dead[target.first][target.second]) {
                            dead[target.first][target.second] = true;
                            kills++;
                        }
                }
                answer = max(answer, kills);
            }
    cout << answer << '\n';
    return 0;
}
