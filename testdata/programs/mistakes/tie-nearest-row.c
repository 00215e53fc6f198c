// Wrong: the scan goes row by row from the bottom, so ties go to the nearest row.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, src[225], map[225];

int find(int row, int col) {
    int min = 100, pos = -1;
    for (int i = row - 1; i >= 0; i--)
        for (int j = 0; j < M; j++) {
            int dist = row - i + abs(col - j);
            if (map[i * M + j] && dist <= D && dist < min) {
                min = dist;
                pos = i * M + j;
            }
        }
    return pos;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N * M; i++) scanf("%d", src + i);
    for (int a = 0; a < M - 2; a++)
        for (int b = a + 1; b < M - 1; b++)
            for (int c = b + 1; c < M; c++) {
                int cnt = 0;
                memcpy(map, src, sizeof(src));
                for (int row = N; row >= 1; row--) {
                    int t[3] = {find(row, a), find(row, b), find(row, c)};
                    for (int k = 0; k < 3; k++)
                        if (t[k] >= 0 && map[t[k]]) map[t[k]] = 0, cnt++;
                }
                if (ans < cnt) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
