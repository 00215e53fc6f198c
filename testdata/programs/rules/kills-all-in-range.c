#include <stdio.h>
#include <stdlib.h>

int N, M, D;
int A[15][15], B[15][15];

void shoot(int x) {
    for (int dist = 1; dist <= D; dist++) {
        for (int j = 0; j < M; j++) {
            int i = N - (dist - abs(j - x));
            if (i < 0 || i >= N) continue;
            if (B[i][j] > 0) {
                B[i][j] = 2;
            }
        }
    }
}

int main() {
    int ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) scanf("%d", &A[i][j]);
    for (int bit = 0; bit < 1 << M; bit++) {
        if (__builtin_popcount(bit) != 3) continue;
        int cnt = 0;
        for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) B[i][j] = A[i][j];
        for (int t = 0; t < N; t++) {
            for (int x = 0; x < M; x++) if (bit >> x & 1) shoot(x);
            for (int i = 0; i < N; i++)
                for (int j = 0; j < M; j++)
                    if (B[i][j] == 2) { B[i][j] = 0; cnt++; }
            for (int i = N - 1; i >= 0; i--)
                for (int j = 0; j < M; j++) B[i][j] = i ? B[i - 1][j] : 0;
        }
        if (cnt > ans) ans = cnt;
    }
    printf("%d\n", ans);
}
