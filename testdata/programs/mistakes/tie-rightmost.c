// Wrong: <= lets a later column replace an equally near target.
#include <stdio.h>
#include <stdlib.h>

typedef struct { int cell[15][15]; } Board;
int n, m, d;

int simulate(Board b, int mask) {
    int score = 0;
    for (int row = n; row > 0; row--) {
        int ty[3], tx[3], cnt = 0;
        for (int a = 0; a < m; a++) {
            if (!(mask >> a & 1)) continue;
            int min = d, found = 0;
            for (int x = 0; x < m; x++)
                for (int y = 0; y < row; y++)
                    if (b.cell[y][x] && row - y + abs(x - a) <= min) {
                        min = row - y + abs(x - a);
                        ty[cnt] = y, tx[cnt] = x, found = 1;
                    }
            cnt += found;
        }
        while (cnt--) {
            score += b.cell[ty[cnt]][tx[cnt]];
            b.cell[ty[cnt]][tx[cnt]] = 0;
        }
    }
    return score;
}

int main(void) {
    static Board b;
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) scanf("%d", &b.cell[y][x]);
    for (int mask = 0; mask < 1 << m; mask++) {
        if (__builtin_popcount(mask) != 3) continue;
        int score = simulate(b, mask);
        if (score > ans) ans = score;
    }
    printf("%d\n", ans);
    return 0;
}
