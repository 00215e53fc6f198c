#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Pos { int y, x, d; };
int N, M, D, ans;
int src[16][16], mp[16][16];
bool visit[16][16];
int dy[4] = {0, -1, 0, 1}, dx[4] = {-1, 0, 1, 0};
queue<Pos> q;

Pos bfs(int x) {
    memset(visit, 0, sizeof(visit));
    q.push({N, x, 0});
    while (!q.empty()) {
        Pos p = q.front();
        q.pop();
        if (p.d >= D) continue;
        for (int i = 0; i < 4; i++) {
            int ny = p.y + dy[i], nx = p.x + dx[i];
            if (ny < 0 || ny >= N || nx < 0 || nx >= M || visit[ny][nx]) continue;
            if (mp[ny][nx]) return {ny, nx, p.d + 1};
            visit[ny][nx] = true;
            q.push({ny, nx, p.d + 1});
        }
    }
    return {-1, -1, -1};
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &src[i][j]);
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                memcpy(mp, src, sizeof(mp));
                int cnt = 0;
                for (int t = 0; t < N; t++) {
                    Pos shot[3] = {bfs(a), bfs(b), bfs(c)};
                    for (Pos p : shot)
                        if (p.y != -1 && mp[p.y][p.x]) mp[p.y][p.x] = 0, cnt++;
                    for (int i = N - 1; i > 0; i--) memcpy(mp[i], mp[i - 1], sizeof(mp[i]));
                    memset(mp[0], 0, sizeof(mp[0]));
                }
                if (cnt > ans) ans = cnt;
            }
    printf("%d\n", ans);
}
