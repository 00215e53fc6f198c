// Right: the answer is followed by spaces, CRLF and a blank line.
#include <stdio.h>
#include <stdlib.h>

int N, M, D, map[15][15];

int game(int *pos) {
    int died[15][15] = {{0}}, cnt = 0; // the turn in which each enemy died
    for (int t = 1; t <= N; t++)
        for (int k = 0; k < 3; k++) {
            int row = N + 1 - t, min = D + 1, y = 0, x = 0;
            for (int j = 0; j < M; j++)
                for (int i = 0; i < row; i++) {
                    if (!map[i][j] || (died[i][j] && died[i][j] < t)) continue;
                    int dist = row - i + abs(j - pos[k]);
                    if (dist < min) min = dist, y = i, x = j;
                }
            if (min <= D && !died[y][x]) died[y][x] = t, cnt++;
        }
    return cnt;
}

int main(void) {
    int p[3], ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N * M; i++) scanf("%d", &map[i / M][i % M]);
    for (p[0] = 0; p[0] < M; p[0]++)
        for (p[1] = p[0] + 1; p[1] < M; p[1]++)
            for (p[2] = p[1] + 1; p[2] < M; p[2]++) {
                int cnt = game(p);
                if (cnt > ans) ans = cnt;
            }
    printf("%d  \r\n\r\n", ans);
    return 0;
}
