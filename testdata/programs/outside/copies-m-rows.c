// Wrong only when N > M: the board copy takes M rows, so the bottom rows are lost.
#include <stdio.h>
#include <stdlib.h>

int n, m, d, map[15][15];

int play(int *archer) {
    int copy[15][15] = {{0}}, kill = 0;
    for (int i = 0; i < m; i++)
        for (int j = 0; j < m; j++) copy[i][j] = map[i][j];
    for (int row = n; row > 0; row--) {
        int *t[3] = {NULL, NULL, NULL};
        for (int k = 0; k < 3; k++) {
            int min = d + 1;
            for (int j = 0; j < m; j++)
                for (int i = 0; i < row; i++) {
                    int dist = row - i + abs(j - archer[k]);
                    if (copy[i][j] && dist < min) min = dist, t[k] = &copy[i][j];
                }
        }
        for (int k = 0; k < 3; k++)
            if (t[k] && *t[k]) *t[k] = 0, kill++;
    }
    return kill;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int archer[3] = {a, b, c}, kill = play(archer);
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
