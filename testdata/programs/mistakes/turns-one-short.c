// Wrong: the archers stop one row early, so the game has N-1 turns.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, base[15][15], cur[15][15];

int aim(int front, int col) {
    for (int k = 0; k < d; k++)
        for (int x = col - k; x <= col + k; x++) {
            int y = front - k + abs(x - col);
            if (y >= 0 && x >= 0 && x < m && cur[y][x]) return y * m + x;
        }
    return -1;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &base[i][j]);
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int cnt = 0;
                memcpy(cur, base, sizeof(cur));
                for (int front = n - 1; front > 0; front--) {
                    int t[3] = {aim(front, a), aim(front, b), aim(front, c)};
                    for (int k = 0; k < 3; k++)
                        if (t[k] >= 0 && cur[t[k] / m][t[k] % m]) cur[t[k] / m][t[k] % m] = 0, cnt++;
                }
                ans = cnt > ans ? cnt : ans;
            }
    printf("%d\n", ans);
    return 0;
}
