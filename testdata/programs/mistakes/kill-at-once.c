// Wrong: a target is removed before the next archer aims, left to right.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, map[15][15], copy[15][15];

int shoot(int col) {
    int min = D + 1, y = 0, x = 0;
    for (int j = 0; j < M; j++)
        for (int i = 0; i < N; i++) {
            int dist = N - i + abs(j - col);
            if (copy[i][j] && dist < min) min = dist, y = i, x = j;
        }
    if (min > D) return 0;
    copy[y][x] = 0;
    return 1;
}

void down(void) {
    for (int i = N - 1; i > 0; i--)
        for (int j = 0; j < M; j++) copy[i][j] = copy[i - 1][j];
    for (int j = 0; j < M; j++) copy[0][j] = 0;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int cnt = 0;
                memcpy(copy, map, sizeof(map));
                for (int t = 0; t < N; t++) {
                    cnt += shoot(a);
                    cnt += shoot(b);
                    cnt += shoot(c);
                    down();
                }
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
