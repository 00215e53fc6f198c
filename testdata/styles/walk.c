/* Keeps a global grid, rows counted from 1, that stands still while the archers walk up it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, reach, answer;
int board[17][17], grid[17][17];
int archers[3];

int play(void) {
    int kills = 0;
    memcpy(grid, board, sizeof board);
    for (int row = n + 1; row > 1; row--) {
        int target_row[3] = {0};
        int target_column[3] = {0};
        for (int i = 0; i < 3; i++) {
            int nearest = 1000;
            for (int c = 1; c <= m; c++) {
                for (int r = 1; r < row; r++) {
                    int distance = row - r + abs(c - archers[i]);
                    if (grid[r][c] && distance <= reach && distance < nearest) {
                        nearest = distance;
                        target_row[i] = r;
                        target_column[i] = c;
                    }
                }
            }
        }
        for (int i = 0; i < 3; i++) {
            if (grid[target_row[i]][target_column[i]]) {
                grid[target_row[i]][target_column[i]] = 0;
                kills++;
            }
        }
    }
    return kills;
}

void choose(int count, int start) {
    if (count == 3) {
        int kills = play();
        if (kills > answer)
            answer = kills;
        return;
    }
    for (int c = start; c <= m; c++) {
        archers[count] = c;
        choose(count + 1, c + 1);
    }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &reach);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            scanf("%d", &board[r][c]);
    choose(0, 1);
    printf("%d\n", answer);
    return 0;
}
