// Prints without end: the archers never move up, and each turn prints a debug line.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, map[15][15], work[15][15];

int *aim(int row, int col) {
    for (int dist = 1; dist <= D; dist++)
        for (int x = 0; x < M; x++) {
            int y = row - dist + abs(x - col);
            if (y >= 0 && y < row && work[y][x]) return &work[y][x];
        }
    return NULL;
}

int play(int a, int b, int c) {
    int kill = 0, row = N;
    memcpy(work, map, sizeof(map));
    while (1) {
        if (row == 0) break;
        printf("archers at %d, %d and %d, castle row %d, enemies removed so far %d\n", a, b, c, row, kill);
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
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
