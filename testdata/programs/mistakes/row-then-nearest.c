// Wrong: finishes a row, from the middle outwards, before it looks at the row above.
#include <stdio.h>
#include <string.h>

int n, m, d, in[15][15], g[15][15], pick[3], ans;

int search(int row, int col) {
    for (int up = 1; up <= d && up <= row; up++)
        for (int side = 0; up + side <= d; side++) {
            int y = row - up;
            if (col - side >= 0 && g[y][col - side]) return y * 15 + col - side;
            if (col + side < m && g[y][col + side]) return y * 15 + col + side;
        }
    return -1;
}

void go(int col, int cnt) {
    if (cnt == 3) {
        int sum = 0, t[3];
        memcpy(g, in, sizeof(g));
        for (int row = n; row; row--) {
            for (int k = 0; k < 3; k++) t[k] = search(row, pick[k]);
            for (int k = 0; k < 3; k++) {
                if (t[k] < 0) continue;
                sum += g[t[k] / 15][t[k] % 15];
                g[t[k] / 15][t[k] % 15] = 0;
            }
        }
        if (sum > ans) ans = sum;
        return;
    }
    if (col == m) return;
    pick[cnt] = col;
    go(col + 1, cnt + 1);
    go(col + 1, cnt);
}

int main(void) {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &in[i][j]);
    go(0, 0);
    printf("%d\n", ans);
    return 0;
}
