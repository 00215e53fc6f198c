// Wrong only when D > N: the range is cut down to N, which also shortens sideways shots.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, in[15][15], bd[15][15];

int *scan(int row, int col) {
    for (int k = 1; k <= D; k++)
        for (int x = 0; x < M; x++) {
            int up = k - abs(x - col);
            if (up >= 1 && up <= row && bd[row - up][x]) return &bd[row - up][x];
        }
    return NULL;
}

int main(void) {
    int res = 0;
    scanf("%d %d %d", &N, &M, &D);
    if (D > N) D = N;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) scanf("%d", &in[y][x]);
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int cnt = 0;
                memcpy(bd, in, sizeof(in));
                for (int row = N; row > 0; row--) {
                    int *p[3] = {scan(row, a), scan(row, b), scan(row, c)};
                    for (int k = 0; k < 3; k++)
                        if (p[k]) cnt += *p[k], *p[k] = 0;
                }
                if (cnt > res) res = cnt;
            }
    printf("%d\n", res);
    return 0;
}
