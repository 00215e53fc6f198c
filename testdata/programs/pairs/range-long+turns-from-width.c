// Wrong: measures distance from the bottom row instead of the castle, and plays M turns.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, first[15][15], map[15][15];

int *choose(int col) {
    int min = 99, *enemy = NULL;
    for (int c = 0; c < M; c++)
        for (int r = 0; r < N; r++) {
            int dist = abs(N - 1 - r) + abs(col - c);
            if (map[r][c] && dist <= D && dist < min) min = dist, enemy = &map[r][c];
        }
    return enemy;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int r = 0; r < N; r++)
        for (int c = 0; c < M; c++) scanf("%d", &first[r][c]);
    for (int i = 0; i < M; i++)
        for (int j = i + 1; j < M; j++)
            for (int k = j + 1; k < M; k++) {
                int kill = 0, turns = M;
                memcpy(map, first, sizeof(map));
                while (turns--) {
                    int *e[3] = {choose(i), choose(j), choose(k)};
                    for (int a = 0; a < 3; a++)
                        if (e[a] && *e[a]) *e[a] = 0, kill++;
                    for (int r = N - 1; r >= 0; r--)
                        for (int c = 0; c < M; c++) map[r][c] = r ? map[r - 1][c] : 0;
                }
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
