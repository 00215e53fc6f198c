#include <stdio.h>
#include <stdlib.h>

int N, M, D, total;
int ey[225], ex[225];

int simulate(int a, int b, int c) {
    int archer[3] = {a, b, c};
    int dead[225] = {0}, count = 0;
    for (int t = 0; t < N; t++) {
        int target[3] = {-1, -1, -1};
        for (int k = 0; k < 3; k++) {
            int min = 9999;
            for (int e = 0; e < total; e++) {
                int up = N - (ey[e] + t), side = abs(ex[e] - archer[k]);
                if (dead[e] || up <= 0) continue;
                if (up <= D && side < D) {
                    int key = (up + side) * 100 + ex[e];
                    if (key < min) min = key, target[k] = e;
                }
            }
        }
        for (int k = 0; k < 3; k++)
            if (target[k] >= 0 && !dead[target[k]]) dead[target[k]] = 1, count++;
    }
    return count;
}

int main() {
    int max = 0, v;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            scanf("%d", &v);
            if (v) ey[total] = i, ex[total++] = j;
        }
    for (int a = 0; a < M - 2; a++)
        for (int b = a + 1; b < M - 1; b++)
            for (int c = b + 1; c < M; c++) {
                v = simulate(a, b, c);
                max = v > max ? v : max;
            }
    printf("%d\n", max);
}
