#include <cstdio>
#include <cstdlib>
#include <cstring>

int n, m, d, start[15][15], field[15][15], best;

int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) scanf("%d", &start[r][c]);
    for (int x = 0; x < m; x++) for (int y = x + 1; y < m; y++) for (int z = y + 1; z < m; z++) {
        int archers[] = {x, y, z}, kills = 0;
        memcpy(field, start, sizeof start);
        for (int turn = 0; turn < n; turn++) {
            int row[3] = {0}, column[3] = {0};
            for (int k = 0; k < 3; k++) {
                int nearest = d + 1;
                for (int c = 0; c < m; c++) for (int r = 0; r < n; r++) {
                    int distance = n - r + abs(c - archers[k]);
                    if (field[r][c] && distance < nearest) {
                        nearest = distance;
                        row[k] = r;
                        column[k] = c;
                    }
                }
            }
            for (int k = 0; k < 3; k++) {
                if (row[k] + column[k] > 0 && field[row[k]][column[k]]) {
                    field[row[k]][column[k]] = 0;
                    kills++;
                }
            }
            memmove(field[1], field[0], sizeof field[0] * (n - 1));
            memset(field[0], 0, sizeof field[0]);
        }
        if (kills > best) best = kills;
    }
    printf("%d\n", best);
}
