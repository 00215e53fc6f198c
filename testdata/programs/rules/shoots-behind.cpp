#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int main() {
    int n, m, d, answer = 0;
    scanf("%d %d %d", &n, &m, &d);
    vector<vector<int>> board(n, vector<int>(m));
    for (auto &row : board)
        for (int &v : row) scanf("%d", &v);

    vector<int> sel(m, 0);
    sel[0] = sel[1] = sel[2] = 1;
    do {
        auto cur = board;
        int killed = 0;
        for (int ay = n; ay >= 1; ay--) {
            vector<pair<int, int>> targets;
            for (int ax = 0; ax < m; ax++) {
                if (!sel[ax]) continue;
                int best = d + 1, by = -1, bx = -1;
                for (int x = 0; x < m; x++)
                    for (int y = 0; y < n; y++) {
                        int dist = abs(ay - y) + abs(ax - x);
                        if (cur[y][x] && dist < best) best = dist, by = y, bx = x;
                    }
                if (by >= 0) targets.push_back({by, bx});
            }
            for (auto t : targets) {
                killed += cur[t.first][t.second];
                cur[t.first][t.second] = 0;
            }
        }
        answer = max(answer, killed);
    } while (prev_permutation(sel.begin(), sel.end()));
    printf("%d\n", answer);
}
