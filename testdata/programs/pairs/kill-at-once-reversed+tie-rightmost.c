// Wrong: every loop counts down, so archers kill at once from the right and ties go right.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, s[15][15], w[15][15];

int shot(int row, int col) {
    int min = d + 1, *p = NULL;
    for (int x = m - 1; x >= 0; x--)
        for (int y = row - 1; y >= 0; y--)
            if (w[y][x] && row - y + abs(x - col) < min) min = row - y + abs(x - col), p = &w[y][x];
    if (p) *p = 0;
    return p != NULL;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", &s[i / m][i % m]);
    for (int a = m - 1; a >= 0; a--)
        for (int b = a - 1; b >= 0; b--)
            for (int c = b - 1; c >= 0; c--) {
                int sum = 0;
                memcpy(w, s, sizeof(s));
                for (int row = n; row > 0; row--) {
                    sum += shot(row, a);
                    sum += shot(row, b);
                    sum += shot(row, c);
                }
                if (sum > ans) ans = sum;
            }
    printf("%d\n", ans);
    return 0;
}
