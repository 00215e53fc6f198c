// Right: a full scan for each archer, with the archers moving up.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, m, d, map[15][15], tmp[15][15], archer[3], ans;

int play(void) {
    int kill = 0;
    memcpy(tmp, map, sizeof(map));
    for (int line = n; line > 0; line--) {
        int tr[3], tc[3];
        for (int k = 0; k < 3; k++) {
            int best = d + 1;
            tr[k] = tc[k] = -1;
            for (int c = 0; c < m; c++)
                for (int r = 0; r < line; r++) {
                    int dist = line - r + abs(c - archer[k]);
                    if (tmp[r][c] && dist < best) {
                        best = dist;
                        tr[k] = r;
                        tc[k] = c;
                    }
                }
        }
        for (int k = 0; k < 3; k++)
            if (tr[k] != -1 && tmp[tr[k]][tc[k]]) {
                tmp[tr[k]][tc[k]] = 0;
                kill++;
            }
    }
    return kill;
}

void comb(int cnt, int start) {
    if (cnt == 3) {
        int kill = play();
        if (kill > ans) ans = kill;
        return;
    }
    for (int i = start; i < m; i++) {
        archer[cnt] = i;
        comb(cnt + 1, i + 1);
    }
}

int main(void) {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &map[i][j]);
    comb(0, 0);
    printf("%d\n", ans);
    return 0;
}
