// Wrong: takes the leftmost enemy in range, whether or not it is the nearest.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, origin[17][17], map[17][17];

int *target(int row, int col) {
    for (int j = 1; j <= M; j++)
        for (int i = row - 1; i >= 1; i--)
            if (map[i][j] && row - i + abs(col - j) <= D) return &map[i][j];
    return NULL;
}

int main(void) {
    int result = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%d", &origin[i][j]);
    for (int a = 1; a <= M; a++)
        for (int b = a + 1; b <= M; b++)
            for (int c = b + 1; c <= M; c++) {
                int kill = 0;
                memcpy(map, origin, sizeof(map));
                for (int row = N + 1; row > 1; row--) {
                    int *p[3] = {target(row, a), target(row, b), target(row, c)};
                    for (int k = 0; k < 3; k++)
                        if (p[k] && *p[k]) *p[k] = 0, kill++;
                }
                if (kill > result) result = kill;
            }
    printf("%d\n", result);
    return 0;
}
