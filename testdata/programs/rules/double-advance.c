#include <stdio.h>
#include <string.h>

int n, m, d;
int input[17][17], map[17][17];

int find(int row, int col) {
    for (int k = 1; k <= d; k++)
        for (int s = -(k - 1); s <= k - 1; s++) {
            int y = row - (k - (s < 0 ? -s : s)), x = col + s;
            if (y >= 1 && x >= 1 && x <= m && map[y][x]) return y * 17 + x;
        }
    return 0;
}

void down() {
    for (int i = n; i >= 1; i--)
        for (int j = 1; j <= m; j++) map[i][j] = map[i - 1][j];
}

int main() {
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &input[i][j]);
    for (int a = 1; a <= m; a++)
        for (int b = a + 1; b <= m; b++)
            for (int c = b + 1; c <= m; c++) {
                int cnt = 0;
                memcpy(map, input, sizeof(map));
                for (int row = n + 1; row > 1; row--) {
                    int t[3] = {find(row, a), find(row, b), find(row, c)};
                    for (int i = 0; i < 3; i++) {
                        cnt += map[t[i] / 17][t[i] % 17];
                        map[t[i] / 17][t[i] % 17] = 0;
                    }
                    down();
                }
                if (ans < cnt) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
