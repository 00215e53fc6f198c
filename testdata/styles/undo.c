/* Plays on one static grid, archers marked in its castle row, and undoes a log of kills after each game. */
#include <stdio.h>
#include <stdlib.h>

static int n, m, reach, answer;
static int grid[17][17];

static int *aim(int castle, int archer) {
    int *target = NULL;
    int nearest = 1000;
    for (int c = 1; c <= m; c++)
        for (int r = 1; r < castle; r++) {
            int distance = castle - r + abs(c - archer);
            if (grid[r][c] == 1 && distance < nearest) {
                nearest = distance;
                target = &grid[r][c];
            }
        }
    return nearest <= reach ? target : NULL;
}

static void play(void) {
    int *killed[45];
    int kills = 0;
    for (int castle = n + 1; castle > 1; castle--) {
        int *targets[3];
        int count = 0;
        for (int c = 1; c <= m; c++)
            if (grid[n + 1][c] == 2)
                targets[count++] = aim(castle, c);
        for (int i = 0; i < count; i++)
            if (targets[i] != NULL && *targets[i] == 1) {
                *targets[i] = 0;
                killed[kills++] = targets[i];
            }
    }
    if (kills > answer)
        answer = kills;
    for (int i = 0; i < kills; i++)
        *killed[i] = 1;
}

static void place(int count, int start) {
    if (count == 3)
        play();
    for (int c = start; c <= m && count < 3; c++) {
        grid[n + 1][c] = 2;
        place(count + 1, c + 1);
        grid[n + 1][c] = 0;
    }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &reach);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            scanf("%d", &grid[r][c]);
    place(0, 1);
    printf("%d\n", answer);
}
