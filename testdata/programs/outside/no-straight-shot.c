// Wrong: walks the left and right arms of each ring but misses its tip, straight above the archer.
#include <stdio.h>
#include <string.h>

int n, m, d, org[15][15], map[15][15];

int enemy(int y, int x) { return y >= 0 && x >= 0 && x < m && map[y][x]; }

int *find(int row, int col) {
    if (enemy(row - 1, col)) return &map[row - 1][col];
    for (int k = 2; k <= d; k++) {
        for (int up = 1; up < k; up++)
            if (enemy(row - up, col - k + up)) return &map[row - up][col - k + up];
        for (int up = k - 1; up >= 1; up--)
            if (enemy(row - up, col + k - up)) return &map[row - up][col + k - up];
    }
    return NULL;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", &org[i / m][i % m]);
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int kill = 0;
                memcpy(map, org, sizeof(org));
                for (int row = n; row > 0; row--) {
                    int *t[3] = {find(row, a), find(row, b), find(row, c)};
                    for (int k = 0; k < 3; k++)
                        if (t[k] && *t[k]) *t[k] = 0, kill++;
                }
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
