// Keeps a global grid, rows counted from 1, that is shifted down each turn.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

int n, m, reach;
int board[17][17], grid[17][17];

int play(const vector<bool>& hasArcher) {
    memcpy(grid, board, sizeof(board));
    int kills = 0;
    for (int turn = 1; turn <= n; turn++) {
        vector<pair<int, int>> targets;
        for (int a = 1; a <= m; a++) {
            if (!hasArcher[a - 1])
                continue;
            int nearest = 1000;
            pair<int, int> target;
            for (int c = 1; c <= m; c++)
                for (int r = 1; r <= n; r++) {
                    int distance = n + 1 - r + abs(c - a);
                    if (grid[r][c] == 1 && distance < nearest) {
                        nearest = distance;
                        target = {r, c};
                    }
                }
            if (nearest <= reach)
                targets.push_back(target);
        }
        for (auto target : targets) {
            kills += grid[target.first][target.second];
            grid[target.first][target.second] = 0;
        }
        for (int r = n; r >= 1; r--)
            for (int c = 1; c <= m; c++)
                grid[r][c] = grid[r - 1][c];
    }
    return kills;
}

int main() {
    cin >> n >> m >> reach;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            cin >> board[r][c];
    vector<bool> hasArcher(m, false);
    fill(hasArcher.end() - 3, hasArcher.end(), true);
    int answer = 0;
    do {
        answer = max(answer, play(hasArcher));
    } while (next_permutation(hasArcher.begin(), hasArcher.end()));
    cout << answer << '\n';
    return 0;
}
