// Wrong: the enemy array holds 200, and enemies past that are dropped.
#include <stdio.h>
#include <stdlib.h>
#define MAX 200

struct { int y, x, alive; } enemy[MAX];
int N, M, D, size;

int nearest(int row, int col) {
    int best = -1, min = D + 1;
    for (int i = 0; i < size; i++) {
        if (!enemy[i].alive || enemy[i].y >= row) continue;
        int dist = row - enemy[i].y + abs(col - enemy[i].x);
        if (dist < min || (dist == min && best >= 0 && enemy[i].x < enemy[best].x)) min = dist, best = i;
    }
    return best;
}

int main(void) {
    int v, ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N * M; i++) {
        scanf("%d", &v);
        if (v && size < MAX) enemy[size].y = i / M, enemy[size++].x = i % M;
    }
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int kill = 0;
                for (int i = 0; i < size; i++) enemy[i].alive = 1;
                for (int row = N; row > 0; row--) {
                    int t[3] = {nearest(row, a), nearest(row, b), nearest(row, c)};
                    for (int k = 0; k < 3; k++)
                        if (t[k] >= 0 && enemy[t[k]].alive) enemy[t[k]].alive = 0, kill++;
                }
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
