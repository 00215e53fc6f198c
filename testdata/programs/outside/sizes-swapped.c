// Wrong only when N != M: reads the width before the height.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int W, H, D, map[15][15], sub[15][15];

int *aim(int line, int pos) {
    int min = D + 1, *p = NULL;
    for (int x = 0; x < W; x++)
        for (int y = 0; y < line; y++)
            if (sub[y][x] && line - y + abs(x - pos) < min) min = line - y + abs(x - pos), p = &sub[y][x];
    return p;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &W, &H, &D);
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++) scanf("%d", &map[y][x]);
    for (int a = 0; a < W; a++)
        for (int b = a + 1; b < W; b++)
            for (int c = b + 1; c < W; c++) {
                int cnt = 0;
                memcpy(sub, map, sizeof(map));
                for (int line = H; line > 0; line--) {
                    int *t[3] = {aim(line, a), aim(line, b), aim(line, c)};
                    for (int k = 0; k < 3; k++)
                        if (t[k]) cnt += *t[k], *t[k] = 0;
                }
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
