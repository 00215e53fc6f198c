// Wrong: removes a target before the next archer aims, and never looks more than 4 columns aside.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, map[15][15], tmp[15][15];
int side[9] = {-4, -3, -2, -1, 0, 1, 2, 3, 4};

int shoot(int row, int col) {
    for (int dist = 1; dist <= D; dist++)
        for (int k = 0; k < 9; k++) {
            int y = row - dist + abs(side[k]), x = col + side[k];
            if (y < 0 || y >= row || x < 0 || x >= M || !tmp[y][x]) continue;
            tmp[y][x] = 0;
            return 1;
        }
    return 0;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int archer[3] = {a, b, c}, cnt = 0;
                memcpy(tmp, map, sizeof(map));
                for (int row = N; row > 0; row--)
                    for (int k = 0; k < 3; k++) cnt += shoot(row, archer[k]);
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
