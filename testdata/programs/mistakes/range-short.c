// Wrong: the best distance starts at D and must be beaten, so distance D is out of reach.
#include <stdio.h>
#include <stdlib.h>

int N, M, D, ey[225], ex[225], total;

int play(int a, int b, int c) {
    int pos[3] = {a, b, c}, dead[225] = {0}, kill = 0;
    for (int row = N; row > 0; row--) {
        int t[3] = {-1, -1, -1};
        for (int k = 0; k < 3; k++) {
            int min = D;
            for (int e = 0; e < total; e++) {
                if (dead[e] || ey[e] >= row) continue;
                int dist = row - ey[e] + abs(ex[e] - pos[k]);
                if (dist < min || (dist == min && t[k] != -1 && ex[e] < ex[t[k]])) min = dist, t[k] = e;
            }
        }
        for (int k = 0; k < 3; k++)
            if (t[k] != -1 && !dead[t[k]]) dead[t[k]] = 1, kill++;
    }
    return kill;
}

int main(void) {
    int v, ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N * M; i++) {
        scanf("%d", &v);
        if (v) ey[total] = i / M, ex[total++] = i % M;
    }
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++)
                if ((v = play(a, b, c)) > ans) ans = v;
    printf("%d\n", ans);
    return 0;
}
