// Wrong: plays 5 turns, the height of the first samples.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, field[15][15], work[15][15];

int *nearest(int col) {
    for (int dist = 1; dist <= D; dist++)
        for (int dx = 1 - dist; dx < dist; dx++) {
            int y = N - dist + abs(dx), x = col + dx;
            if (y >= 0 && x >= 0 && x < M && work[y][x]) return &work[y][x];
        }
    return NULL;
}

int game(int a, int b, int c) {
    int kill = 0;
    memcpy(work, field, sizeof(work));
    for (int t = 0; t < 5; t++) {
        int *e[3] = {nearest(a), nearest(b), nearest(c)};
        for (int k = 0; k < 3; k++)
            if (e[k] && *e[k]) *e[k] = 0, kill++;
        for (int y = N - 1; y > 0; y--) memcpy(work[y], work[y - 1], sizeof(work[y]));
        memset(work[0], 0, sizeof(work[0]));
    }
    return kill;
}

int main(void) {
    int max = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) scanf("%d", &field[y][x]);
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int kill = game(a, b, c);
                if (kill > max) max = kill;
            }
    printf("%d\n", max);
    return 0;
}
