#include <cstdio>
#include <cstring>
#define APART(a, b) ((a) > (b) ? (a) - (b) : (b) + (a))
int n, m, d, start[16][16], field[16][16];
int play(int x, int y, int z) {
    int posts[3] = {x, y, z}, kills = 0;
    memcpy(field, start, sizeof field);
    for (int wall = n; wall > 0; wall--) {
        int rows[3] = {-1, -1, -1}, columns[3];
        for (int k = 0; k < 3; k++) {
            int nearest = d + 1;
            for (int c = 0; c < m; c++)
                for (int r = 0; r < wall; r++) {
                    int far = wall - r + APART(c, posts[k]);
                    if (field[r][c] && far < nearest) nearest = far, rows[k] = r, columns[k] = c;
                }
        }
        for (int k = 0; k < 3; k++)
            if (rows[k] >= 0 && field[rows[k]][columns[k]]) field[rows[k]][columns[k]] = 0, kills++;
    }
    return kills;
}
int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", &start[r][c]);
    int best = 0;
    for (int x = 0; x < m; x++)
        for (int y = x + 1; y < m; y++)
            for (int z = y + 1; z < m; z++) {
                int kills = play(x, y, z);
                if (kills > best) best = kills;
            }
    printf("%d\n", best);
}
