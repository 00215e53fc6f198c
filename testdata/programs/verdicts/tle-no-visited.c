// Too slow on large sparse boards with a long range: the BFS has no visited marks.
#include <stdio.h>
#include <string.h>

int N, M, D, map[15][15], work[15][15];
int dy[4] = {0, -1, 0, 1}, dx[4] = {-1, 0, 1, 0};
struct Cell { int y, x, dist; } queue[400000];

int *aim(int col) {
    int front = 0, rear = 0;
    queue[rear++] = (struct Cell){N - 1, col, 1};
    while (front < rear) {
        struct Cell cur = queue[front++];
        if (work[cur.y][cur.x]) return &work[cur.y][cur.x];
        if (cur.dist == D) continue;
        for (int k = 0; k < 4; k++) {
            int y = cur.y + dy[k], x = cur.x + dx[k];
            if (y >= 0 && y < N && x >= 0 && x < M) queue[rear++] = (struct Cell){y, x, cur.dist + 1};
        }
    }
    return NULL;
}

int play(int a, int b, int c) {
    int kill = 0, left = 1;
    memcpy(work, map, sizeof(map));
    while (left) {
        int *t[3] = {aim(a), aim(b), aim(c)};
        for (int k = 0; k < 3; k++)
            if (t[k] && *t[k]) *t[k] = 0, kill++;
        left = 0;
        for (int y = N - 1; y >= 0; y--)
            for (int x = 0; x < M; x++) {
                work[y][x] = y ? work[y - 1][x] : 0;
                left += work[y][x];
            }
    }
    return kill;
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int kill = play(a, b, c);
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
