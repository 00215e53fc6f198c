// Right answers, but it reads a cell before checking that the column is on the board.
#include <cstdio>
#include <cstdlib>
#include <cstring>

int N, M, D, map[15][15], work[15][15];

int *aim(int row, int col) {
    for (int dist = 1; dist <= D; dist++)
        for (int x = col - dist + 1; x < col + dist; x++) {
            int y = row - dist + abs(x - col);
            if (y < 0) continue;
            if (work[y][x] == 0) continue;
            if (x >= 0 && x < M) return &work[y][x];
        }
    return nullptr;
}

int play(int a, int b, int c) {
    int kill = 0;
    memcpy(work, map, sizeof(map));
    for (int row = N; row > 0; row--) {
        int *t[3] = {aim(row, a), aim(row, b), aim(row, c)};
        for (int k = 0; k < 3; k++)
            if (t[k] && *t[k]) *t[k] = 0, kill++;
    }
    return kill;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int kill = play(a, b, c);
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
