// Right: the local file is opened only away from the judge.
#include <cstdio>
#include <cstdlib>
#include <cstring>

int N, M, D, A[15][15], B[15][15];

int *aim(int row, int col) {
    for (int d = 1; d <= D; d++)
        for (int x = col - d + 1; x < col + d; x++) {
            int y = row - d + abs(x - col);
            if (y >= 0 && x >= 0 && x < M && B[y][x]) return &B[y][x];
        }
    return nullptr;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &A[i][j]);
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                memcpy(B, A, sizeof(A));
                int cnt = 0;
                for (int row = N; row > 0; row--) {
                    int *target[] = {aim(row, a), aim(row, b), aim(row, c)};
                    for (int *p : target)
                        if (p && *p) *p = 0, cnt++;
                }
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
}
