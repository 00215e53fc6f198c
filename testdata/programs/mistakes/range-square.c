// Wrong: searches growing squares, so distance is the larger of rows and columns.
#include <stdio.h>
#include <string.h>

int N, M, D, map[15][15], sim[15][15];

int *look(int row, int col) {
    for (int size = 1; size <= D; size++)
        for (int x = col - size; x <= col + size; x++) {
            if (x < 0 || x >= M) continue;
            for (int y = row - 1; y >= row - size && y >= 0; y--)
                if (sim[y][x]) return &sim[y][x];
        }
    return NULL;
}

int main(void) {
    int best = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) scanf("%d", &map[y][x]);
    for (int i = 0; i < M; i++)
        for (int j = i + 1; j < M; j++)
            for (int k = j + 1; k < M; k++) {
                int score = 0;
                memcpy(sim, map, sizeof(map));
                for (int row = N; row > 0; row--) {
                    int *p = look(row, i), *q = look(row, j), *r = look(row, k);
                    if (p) score += *p, *p = 0;
                    if (q) score += *q, *q = 0;
                    if (r) score += *r, *r = 0;
                }
                if (score > best) best = score;
            }
    printf("%d\n", best);
    return 0;
}
