#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, map[16][16], tmp[16][16];

int game(int pos[]) {
    int kill = 0;
    memcpy(tmp, map, sizeof(map));
    for (int line = N; line > 0; line--) {
        int ty[3], tx[3];
        for (int k = 0; k < 3; k++) {
            int near = D;
            ty[k] = tx[k] = -1;
            for (int i = 0; i < line; i++) {
                for (int j = 0; j < M; j++) {
                    int dist = line - i + abs(pos[k] - j);
                    if (tmp[i][j] == 1 && dist <= near) {
                        near = dist;
                        ty[k] = i;
                        tx[k] = j;
                    }
                }
            }
        }
        for (int k = 0; k < 3; k++) {
            if (ty[k] != -1 && tmp[ty[k]][tx[k]]) {
                tmp[ty[k]][tx[k]] = 0;
                kill++;
            }
        }
    }
    return kill;
}

int main() {
    int p[3], ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    for (p[0] = 0; p[0] < M; p[0]++)
        for (p[1] = p[0] + 1; p[1] < M; p[1]++)
            for (p[2] = p[1] + 1; p[2] < M; p[2]++) {
                int r = game(p);
                if (r > ans) ans = r;
            }
    printf("%d\n", ans);
    return 0;
}
