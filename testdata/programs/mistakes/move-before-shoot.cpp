// Wrong: each turn moves the enemies first and shoots afterwards.
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Enemy { int y, x; bool hit; };
int n, m, d;

int play(vector<Enemy> v, const int (&archers)[3]) {
    int kill = 0;
    while (!v.empty()) {
        vector<Enemy> moved;
        for (Enemy e : v)
            if (!e.hit && e.y + 1 < n) moved.push_back({e.y + 1, e.x, false});
        v = moved;
        for (int a : archers) {
            Enemy *best = nullptr;
            int low = d + 1;
            for (Enemy &e : v) {
                int dist = n - e.y + abs(e.x - a);
                if (dist < low || (best && dist == low && e.x < best->x)) low = dist, best = &e;
            }
            if (best && !best->hit) best->hit = true, kill++;
        }
    }
    return kill;
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    vector<Enemy> v;
    for (int i = 0, cell; i < n * m; i++) {
        scanf("%d", &cell);
        if (cell) v.push_back({i / m, i % m, false});
    }
    int ans = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) ans = max(ans, play(v, {a, b, c}));
    printf("%d\n", ans);
}
