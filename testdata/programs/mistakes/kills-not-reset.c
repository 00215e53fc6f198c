// Wrong: the global kill counter is not zeroed between placements.
#include <stdio.h>
#include <stdlib.h>

int n, m, d, map[15][15], temp[15][15], killed, answer;

void init(void) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) temp[i][j] = map[i][j];
}

void mark(int row, int col) {
    for (int dist = 1; dist <= d; dist++)
        for (int j = 0; j < m; j++) {
            int i = row - dist + abs(j - col);
            if (i >= 0 && i < row && temp[i][j] != 0) {
                temp[i][j] = -1;
                return;
            }
        }
}

void sweep(void) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (temp[i][j] == -1) temp[i][j] = 0, killed++;
}

int main(void) {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) {
                init();
                for (int row = n; row > 0; row--) {
                    mark(row, a);
                    mark(row, b);
                    mark(row, c);
                    sweep();
                }
                if (killed > answer) answer = killed;
            }
    printf("%d\n", answer);
    return 0;
}
