/* Keeps each row as an integer bit mask, in local arrays that are passed as parameters. */
#include <stdio.h>
#include <stdlib.h>

int count_bits(int mask) {
    int count = 0;
    for (; mask != 0; mask >>= 1)
        count += mask & 1;
    return count;
}

void shoot(const int rows[], int shot[], int castle, int m, int archer, int reach) {
    for (int distance = 1; distance <= reach; distance++) {
        for (int c = 0; c < m; c++) {
            int r = castle - distance + abs(c - archer);
            if (r >= 0 && r < castle && (rows[r] >> c & 1)) {
                shot[r] |= 1 << c;
                return;
            }
        }
    }
}

int play(const int board[], int n, int m, int placement, int reach) {
    int rows[15];
    int kills = 0;
    for (int r = 0; r < n; r++)
        rows[r] = board[r];
    for (int castle = n; castle > 0; castle--) {
        int shot[15] = {0};
        for (int c = 0; c < m; c++)
            if (placement >> c & 1)
                shoot(rows, shot, castle, m, c, reach);
        for (int r = 0; r < castle; r++) {
            kills += count_bits(shot[r]);
            rows[r] &= ~shot[r];
        }
    }
    return kills;
}

int main(void) {
    int n, m, reach, cell;
    int board[15] = {0};
    int answer = 0;
    scanf("%d %d %d", &n, &m, &reach);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            scanf("%d", &cell);
            board[r] |= cell << c;
        }
    for (int placement = 0; placement < 1 << m; placement++)
        if (count_bits(placement) == 3) {
            int kills = play(board, n, m, placement, reach);
            if (kills > answer)
                answer = kills;
        }
    printf("%d\n", answer);
    return 0;
}
