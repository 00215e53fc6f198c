// Passes all six samples, and is wrong. Try: castle check main.cpp
#include <bits/stdc++.h>
using namespace std;

int n, m, d;

int play(vector<vector<int>> board, vector<int> archers) {
    int kills = 0;
    for (int turn = 0; turn <= m; turn++) {
        set<pair<int, int>> targets;
        for (int archer : archers) {
            tuple<int, int, int> best{d + 1, -1, -1};
            for (int r = 0; r < n; r++)
                for (int c = 0; c < m; c++)
                    if (board[r][c]) best = min(best, {n - r + abs(c - archer), c, r});
            auto [distance, c, r] = best;
            if (distance <= d) targets.insert({r, c});
        }
        for (auto [r, c] : targets) board[r][c] = 0;
        kills += targets.size();
        board.pop_back();
        board.insert(board.begin(), vector<int>(m));
    }
    return kills;
}

int main() {
    cin >> n >> m >> d;
    vector<vector<int>> board(n, vector<int>(m));
    for (auto &row : board)
        for (int &cell : row) cin >> cell;
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = max(best, play(board, {a, b, c}));
    cout << best << '\n';
}
