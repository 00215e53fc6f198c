// Never ends: it shares the placements among three children, whose games never finish.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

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
    for (int part = 0; part < 3; part++) {
        if (fork() != 0) continue;
        int best = play(0, 1, 2);
        for (int a = part; a < M; a += 3)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++) {
                    int kill = play(a, b, c);
                    if (kill > best) best = kill;
                }
        _exit(best);
    }
    int status, ans = 0;
    while (wait(&status) > 0)
        if (WEXITSTATUS(status) > ans) ans = WEXITSTATUS(status);
    printf("%d\n", ans);
    return 0;
}
