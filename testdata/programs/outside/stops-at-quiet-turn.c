// Wrong: ends the game at the first turn without a kill, once shooting has begun.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, a[15][15], b[15][15];

int volley(int row, int *pos) {
    int *t[3] = {0}, cnt = 0;
    for (int k = 0; k < 3; k++)
        for (int dist = 1; dist <= d && !t[k]; dist++)
            for (int x = 0; x < m && !t[k]; x++) {
                int y = row - dist + abs(x - pos[k]);
                if (y >= 0 && y < row && b[y][x]) t[k] = &b[y][x];
            }
    for (int k = 0; k < 3; k++)
        if (t[k] && *t[k]) *t[k] = 0, cnt++;
    return cnt;
}

int main(void) {
    int p[3], ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    for (p[0] = 0; p[0] < m; p[0]++)
        for (p[1] = p[0] + 1; p[1] < m; p[1]++)
            for (p[2] = p[1] + 1; p[2] < m; p[2]++) {
                int sum = 0;
                memcpy(b, a, sizeof(a));
                for (int row = n; row > 0; row--) {
                    int cnt = volley(row, p);
                    if (cnt == 0 && sum > 0) break;
                    sum += cnt;
                }
                if (sum > ans) ans = sum;
            }
    printf("%d\n", ans);
    return 0;
}
