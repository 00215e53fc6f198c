#include <stdio.h>
#include <string.h>
#define SIZE 65536

int n, m, d;
int board[15][15], work[15][15], check[15][15];
int qr[SIZE], qc[SIZE], qd[SIZE], head, tail;
int mr[3] = {0, -1, 0}, mc[3] = {-1, 0, 1};

void push(int r, int c, int dist) {
    qr[tail] = r; qc[tail] = c; qd[tail] = dist;
    tail = (tail + 1) % SIZE;
}

int play(int a[3]) {
    int cnt = 0;
    head = tail = 0;
    memcpy(work, board, sizeof(work));
    for (int row = n - 1; row >= 0; row--) {
        int tr[3], tc[3], found = 0;
        for (int k = 0; k < 3; k++) {
            memset(check, 0, sizeof(check));
            push(row, a[k], 1);
            while (head != tail) {
                int r = qr[head], c = qc[head], dist = qd[head];
                head = (head + 1) % SIZE;
                if (check[r][c]) continue;
                check[r][c] = 1;
                if (work[r][c] == 1) {
                    tr[found] = r;
                    tc[found++] = c;
                    break;
                }
                for (int i = 0; i < 3 && dist < d; i++) {
                    int nr = r + mr[i], nc = c + mc[i];
                    if (nr >= 0 && nc >= 0 && nc < m) push(nr, nc, dist + 1);
                }
            }
        }
        for (int i = 0; i < found; i++) {
            if (work[tr[i]][tc[i]]) cnt++;
            work[tr[i]][tc[i]] = 0;
        }
    }
    return cnt;
}

int main() {
    int a[3], ans = 0;
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) scanf("%d", &board[i][j]);
    for (a[0] = 0; a[0] < m; a[0]++)
        for (a[1] = a[0] + 1; a[1] < m; a[1]++)
            for (a[2] = a[1] + 1; a[2] < m; a[2]++) {
                int cnt = play(a);
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
    return 0;
}
