// Wrong: the counter rises for each arrow, even when archers share a target.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, a[15][15], b[15][15], sel[3], best;

int attack(int row, int col) {
    for (int k = 1; k <= d; k++)
        for (int x = 0; x < m; x++) {
            int y = row - k + abs(x - col);
            if (y < 0 || y >= row || b[y][x] == 0) continue;
            b[y][x] = 2;
            return 1;
        }
    return 0;
}

void dfs(int depth, int from) {
    if (depth < 3) {
        for (sel[depth] = from; sel[depth] < m; sel[depth]++) dfs(depth + 1, sel[depth] + 1);
        return;
    }
    int kill = 0;
    memcpy(b, a, sizeof(a));
    for (int row = n; row > 0; row--) {
        for (int k = 0; k < 3; k++) kill += attack(row, sel[k]);
        for (int y = 0; y < row; y++)
            for (int x = 0; x < m; x++)
                if (b[y][x] == 2) b[y][x] = 0;
    }
    if (kill > best) best = kill;
}

int main(void) {
    scanf("%d%d%d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &a[i][j]);
    dfs(0, 0);
    printf("%d", best);
    return 0;
}
