// It reads into the working board, which each game overwrites, and leaves out the first column.
#include <stdio.h>
#include <stdlib.h>

int n, m, d, grid[15][15], start[15][15];

int play(int archers[3]) {
    int kills = 0;
    for (int front = n; front > 0; front--) {
        int *targets[3] = {0};
        for (int a = 0; a < 3; a++)
            for (int far = 1; far <= d && !targets[a]; far++)
                for (int c = 0; c < m && !targets[a]; c++) {
                    int r = front - far + abs(c - archers[a]);
                    if (r >= 0 && r < front && grid[r][c]) targets[a] = &grid[r][c];
                }
        for (int a = 0; a < 3; a++)
            if (targets[a] && *targets[a]) {
                *targets[a] = 0;
                kills++;
            }
    }
    return kills;
}

int main(void) {
    int best = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            scanf("%d", &grid[r][c]);
    for (int a = 1; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                int archers[3] = {a, b, c};
                for (int y = 0; y < n; y++)
                    for (int x = 0; x < m; x++)
                        grid[y][x] = start[y][x];
                int kills = play(archers);
                if (kills > best) best = kills;
            }
    printf("%d\n", best);
    return 0;
}
