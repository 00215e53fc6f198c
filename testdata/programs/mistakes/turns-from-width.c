// Wrong: plays M turns instead of N.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, map[15][15], now[15][15];

int turn(int *archer) {
    int hit[15][15] = {{0}}, kill = 0;
    for (int k = 0; k < 3; k++) {
        int min = d + 1, y = 0, x = 0;
        for (int j = 0; j < m; j++)
            for (int i = 0; i < n; i++)
                if (now[i][j] && n - i + abs(j - archer[k]) < min) min = n - i + abs(j - archer[k]), y = i, x = j;
        if (min <= d && !hit[y][x]) hit[y][x] = 1, kill++;
    }
    for (int i = n - 1; i >= 0; i--)
        for (int j = 0; j < m; j++) now[i][j] = i > 0 && now[i - 1][j] && !hit[i - 1][j];
    return kill;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    for (int i = 0; i < m; i++)
        for (int j = i + 1; j < m; j++)
            for (int k = j + 1; k < m; k++) {
                int archer[3] = {i, j, k}, sum = 0;
                memcpy(now, map, sizeof(map));
                for (int t = 0; t < m; t++) sum += turn(archer);
                if (sum > ans) ans = sum;
            }
    printf("%d\n", ans);
    return 0;
}
