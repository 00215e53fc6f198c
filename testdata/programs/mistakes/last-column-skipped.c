// Wrong: columns count from 1 but the placement loop stops before M.
#include <stdio.h>
#include <stdlib.h>

int N, M, D, map[16][16], pos[3], ans;

void game(void) {
    int gone[16][16] = {{0}}, kill = 0;
    for (int castle = N + 1; castle > 1; castle--) {
        int y[3] = {0}, x[3] = {0};
        for (int k = 0; k < 3; k++) {
            int min = D + 1;
            for (int j = 1; j <= M; j++)
                for (int i = 1; i < castle; i++) {
                    int dist = castle - i + abs(pos[k] - j);
                    if (map[i][j] && !gone[i][j] && dist < min) min = dist, y[k] = i, x[k] = j;
                }
        }
        for (int k = 0; k < 3; k++)
            if (y[k] && !gone[y[k]][x[k]]) gone[y[k]][x[k]] = 1, kill++;
    }
    if (kill > ans) ans = kill;
}

void place(int cnt, int start) {
    if (cnt == 3) {
        game();
        return;
    }
    for (int j = start; j < M; j++) {
        pos[cnt] = j;
        place(cnt + 1, j + 1);
    }
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%d", &map[i][j]);
    place(0, 1);
    printf("%d\n", ans);
    return 0;
}
