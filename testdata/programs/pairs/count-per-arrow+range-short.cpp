// Wrong: tests distance < D, and counts a shared target once for each arrow.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Target { int dist, x, y; };
bool cmp(const Target &a, const Target &b) { return a.dist != b.dist ? a.dist < b.dist : a.x < b.x; }
int N, M, D, A[15][15];

int play(vector<int> archers) {
    bool dead[15][15] = {};
    int kill = 0;
    for (int row = N; row > 0; row--) {
        vector<Target> shots;
        for (int a : archers) {
            vector<Target> v;
            for (int y = 0; y < row; y++)
                for (int x = 0; x < M; x++) {
                    int dist = row - y + abs(x - a);
                    if (A[y][x] && !dead[y][x] && dist < D) v.push_back({dist, x, y});
                }
            sort(v.begin(), v.end(), cmp);
            if (!v.empty()) shots.push_back(v[0]);
        }
        for (Target t : shots) dead[t.y][t.x] = true, kill++;
    }
    return kill;
}

int main() {
    scanf("%d %d %d", &N, &M, &D);
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) scanf("%d", &A[y][x]);
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) ans = max(ans, play({a, b, c}));
    printf("%d\n", ans);
}
