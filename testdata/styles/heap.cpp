// Keeps a grid passed by value; each archer takes its target from the top of a priority queue.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

typedef array<int, 3> Shot;

int play(vector<vector<int>> grid, int placement, int reach) {
    int n = grid.size();
    int m = grid[0].size();
    int kills = 0;
    for (int turn = 0; turn < n; turn++) {
        vector<Shot> shots;
        for (int archer = 0; archer < m; archer++) {
            if ((placement & (1 << archer)) == 0)
                continue;
            priority_queue<Shot, vector<Shot>, greater<Shot>> heap;
            for (int r = 0; r < n; r++)
                for (int c = 0; c < m; c++) {
                    int distance = n - r + abs(c - archer);
                    if (grid[r][c] == 1 && distance <= reach)
                        heap.push({distance, c, r});
                }
            if (!heap.empty())
                shots.push_back(heap.top());
        }
        for (const Shot& shot : shots) {
            int column = shot[1];
            int row = shot[2];
            if (grid[row][column] == 1)
                kills++;
            grid[row][column] = 0;
        }
        grid.pop_back();
        grid.insert(grid.begin(), vector<int>(m, 0));
    }
    return kills;
}

int main() {
    int n, m, reach;
    cin >> n >> m >> reach;
    vector<vector<int>> board(n, vector<int>(m));
    for (auto& row : board)
        for (int& cell : row)
            cin >> cell;
    int answer = 0;
    for (int placement = 0; placement < (1 << m); placement++)
        if (bitset<15>(placement).count() == 3)
            answer = max(answer, play(board, placement, reach));
    cout << answer << '\n';
    return 0;
}
