// Right, but it prints debug lines before the answer.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, map[15][15], work[15][15];

int *aim(int row, int col) {
    int min = D + 1, *target = NULL;
    for (int x = 0; x < M; x++)
        for (int y = 0; y < row; y++) {
            int dist = row - y + abs(x - col);
            if (work[y][x] && dist < min) {
                min = dist;
                target = &work[y][x];
            }
        }
    return target;
}

int play(int a, int b, int c) {
    int kill = 0;
    memcpy(work, map, sizeof(map));
    for (int row = N; row > 0; row--) {
        int *t[3] = {aim(row, a), aim(row, b), aim(row, c)};
        for (int k = 0; k < 3; k++)
            if (t[k] && *t[k]) *t[k] = 0, kill++;
    }
    return kill;
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int kill = play(a, b, c);
                printf("archers %d %d %d: %d\n", a, b, c, kill);
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
