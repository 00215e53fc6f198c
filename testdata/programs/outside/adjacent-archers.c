// Wrong: the recursion passes on one next column only, so the archers always stand side by side.
#include <stdio.h>
#include <stdlib.h>

int N, M, D, map[15][15], archer[3], ans;

void simulate(void) {
    int when[15][15] = {{0}}, kill = 0;
    for (int row = N; row > 0; row--)
        for (int k = 0; k < 3; k++) {
            int min = D + 1, y = 0, x = 0;
            for (int j = 0; j < M; j++)
                for (int i = 0; i < row; i++) {
                    int dist = row - i + abs(j - archer[k]);
                    if (map[i][j] && when[i][j] <= row && dist < min) min = dist, y = i, x = j;
                }
            if (min <= D && !when[y][x]) when[y][x] = row, kill++;
        }
    if (kill > ans) ans = kill;
}

void dfs(int col, int cnt) {
    if (cnt == 3) {
        simulate();
        return;
    }
    if (col >= M) return;
    archer[cnt] = col;
    dfs(col + 1, cnt + 1);
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    for (int j = 0; j < M; j++) dfs(j, 0);
    printf("%d\n", ans);
    return 0;
}
