// Walks the archers up the field, and scans it from the left for each one's target.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

int n, m, d, start[15][15];

int play(const std::vector<int> &archers) {
    int field[15][15], kills = 0;
    std::copy(&start[0][0], &start[0][0] + 15 * 15, &field[0][0]);
    for (int wall = n; wall > 0; wall--) {
        std::vector<int *> targets;
        for (int archer : archers) {
            int nearest = d + 1, *target = nullptr;
            for (int c = 0; c < m; c++)
                for (int r = 0; r < wall; r++) {
                    int distance = wall - r + std::abs(c - archer);
                    if (field[r][c] && distance < nearest) nearest = distance, target = &field[r][c];
                }
            if (target) targets.push_back(target);
        }
        for (int *target : targets) kills += *target, *target = 0;
    }
    return kills;
}

int main() {
    if (std::scanf("%d %d %d", &n, &m, &d) != 3) return 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (std::scanf("%d", &start[r][c]) != 1) return 1;
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = std::max(best, play({a, b, c}));
    std::printf("%d\n", best);
}
