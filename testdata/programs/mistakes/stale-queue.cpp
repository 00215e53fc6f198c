// Wrong: one BFS queue serves a whole game, so a search starts with the last one's leftovers.
#include <cstdio>
#include <cstring>
#include <queue>
#include <vector>
using namespace std;

struct Node { int y, x, step; };
int N, M, D, origin[16][15], board[16][15];
int dy[] = {0, -1, 1, 0}, dx[] = {-1, 0, 0, 1};

int play(vector<int> archers) {
    memcpy(board, origin, sizeof(board));
    queue<Node> q;
    int kill = 0;
    for (int t = 0; t < N; t++) {
        vector<Node> targets;
        for (int a : archers) {
            bool visited[16][15] = {};
            q.push({N, a, 0});
            while (!q.empty()) {
                Node cur = q.front();
                q.pop();
                if (board[cur.y][cur.x]) {
                    targets.push_back(cur);
                    break;
                }
                if (cur.step >= D) continue;
                for (int k = 0; k < 4; k++) {
                    int ny = cur.y + dy[k], nx = cur.x + dx[k];
                    if (ny < 0 || ny >= N || nx < 0 || nx >= M || visited[ny][nx]) continue;
                    visited[ny][nx] = true;
                    q.push({ny, nx, cur.step + 1});
                }
            }
        }
        for (Node e : targets) {
            kill += board[e.y][e.x];
            board[e.y][e.x] = 0;
        }
        for (int y = N - 1; y >= 0; y--)
            for (int x = 0; x < M; x++) board[y][x] = y ? board[y - 1][x] : 0;
    }
    return kill;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &origin[i][j]);
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) ans = max(ans, play({a, b, c}));
    printf("%d\n", ans);
}
