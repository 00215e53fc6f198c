#include <cstdio>
#include <cstdlib>
#include <set>
#include <vector>
using namespace std;
int n, m, d, best;
vector<vector<int>> start;
int record(vector<int> posts) {
    auto field = start;
    int kills = 0;
    for (int wall = n; wall > 0; wall--) {
        set<pair<int, int>> hit;
        for (int post : posts) {
            int nearest = d + 1;
            pair<int, int> target;
            for (int c = 0; c < m; c++)
                for (int r = 0; r < wall; r++) {
                    int far = wall - r + abs(c - post);
                    if (field[r][c] && far < nearest) nearest = far, target = {r, c};
                }
            if (nearest <= d) hit.insert(target);
        }
        for (auto cell : hit) field[cell.first][cell.second] = 0;
        kills += hit.size();
    }
    if (kills > best)
        best = kills;
}
int main() {
    scanf("%d %d %d", &n, &m, &d);
    start.assign(n, vector<int>(m));
    for (auto &row : start)
        for (int &cell : row) scanf("%d", &cell);
    for (int x = 0; x < m; x++)
        for (int y = x + 1; y < m; y++)
            for (int z = y + 1; z < m; z++) record({x, y, z});
    printf("%d\n", best);
}
