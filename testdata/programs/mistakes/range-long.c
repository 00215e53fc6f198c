// Wrong: the BFS starts one row above the archer but counts that cell as distance 0.
#include <stdio.h>
#include <string.h>

int N, M, D, A[15][15], B[15][15];
int dy[3] = {0, -1, 0}, dx[3] = {-1, 0, 1};

int *bfs(int row, int col) {
    int qy[225], qx[225], dist[15][15], front = 0, rear = 0;
    memset(dist, -1, sizeof(dist));
    qy[rear] = row - 1, qx[rear++] = col;
    dist[row - 1][col] = 0;
    while (front < rear) {
        int y = qy[front], x = qx[front++];
        if (dist[y][x] > D) break;
        if (B[y][x]) return &B[y][x];
        for (int k = 0; k < 3; k++) {
            int ny = y + dy[k], nx = x + dx[k];
            if (ny < 0 || nx < 0 || nx >= M || dist[ny][nx] != -1) continue;
            dist[ny][nx] = dist[y][x] + 1;
            qy[rear] = ny, qx[rear++] = nx;
        }
    }
    return NULL;
}

int main(void) {
    int ans = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &A[i][j]);
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int cnt = 0;
                memcpy(B, A, sizeof(A));
                for (int row = N; row > 0; row--) {
                    int *hit[3] = {bfs(row, a), bfs(row, b), bfs(row, c)};
                    for (int k = 0; k < 3; k++)
                        if (hit[k] && *hit[k]) *hit[k] = 0, cnt++;
                }
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
