// Keeps a global grid, rows counted from 1, where a killed enemy's 1 becomes minus its turn's number.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, m, reach;
int board[16][16], grid[16][16];
bool hasArcher[16];

int shoot(int archer, int turn) {
    int castle = n + 2 - turn;
    for (int distance = 1; distance <= reach; distance++) {
        for (int c = 1; c <= m; c++) {
            int r = castle - distance + abs(c - archer);
            if (r < 1 || r >= castle)
                continue;
            if (grid[r][c] == -turn)
                return 0;
            if (grid[r][c] == 1) {
                grid[r][c] = -turn;
                return 1;
            }
        }
    }
    return 0;
}

int main() {
    cin >> n >> m >> reach;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            cin >> board[r][c];
    for (int c = m - 2; c <= m; c++)
        hasArcher[c] = true;
    int answer = 0;
    do {
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++)
                grid[r][c] = board[r][c];
        int kills = 0;
        for (int turn = 1; turn <= n; turn++)
            for (int c = 1; c <= m; c++)
                if (hasArcher[c])
                    kills += shoot(c, turn);
        answer = max(answer, kills);
    } while (next_permutation(hasArcher + 1, hasArcher + m + 1));
    cout << answer << '\n';
    return 0;
}
