// Wrong: each archer at once removes the first enemy in range, bottom row first, left to right.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, map[15][15], tmp[15][15];

int fire(int row, int col) {
    for (int i = row - 1; i >= 0; i--)
        for (int j = 0; j < M; j++)
            if (tmp[i][j] == 1 && abs(row - i) + abs(col - j) <= D) {
                tmp[i][j] = 0;
                return 1;
            }
    return 0;
}

int main(void) {
    int ans = 0, p[3];
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    for (p[0] = 0; p[0] < M; p[0]++)
        for (p[1] = p[0] + 1; p[1] < M; p[1]++)
            for (p[2] = p[1] + 1; p[2] < M; p[2]++) {
                int cnt = 0;
                memcpy(tmp, map, sizeof(map));
                for (int row = N; row > 0; row--)
                    for (int k = 0; k < 3; k++) cnt += fire(row, p[k]);
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
