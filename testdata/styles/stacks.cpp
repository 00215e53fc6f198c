// Keeps a global vector for each column, used as a stack of its enemies' rows, counted from 1.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int n, m, reach, cell;
vector<int> start[15], stacks[15], archers;

int play() {
    copy(start, start + m, stacks);
    int kills = 0;
    for (int turn = 0; turn < n; turn++) {
        bool hit[15] = {};
        for (int archer : archers) {
            int target = -1;
            int nearest = 1000;
            for (int c = 0; c < m; c++) {
                if (stacks[c].empty())
                    continue;
                int distance = n + 1 - (stacks[c].back() + turn) + abs(c - archer);
                if (distance <= reach && distance < nearest) {
                    nearest = distance;
                    target = c;
                }
            }
            if (target != -1)
                hit[target] = true;
        }
        for (int c = 0; c < m; c++) {
            if (hit[c]) {
                kills++;
                stacks[c].pop_back();
            } else if (!stacks[c].empty() && stacks[c].back() + turn == n) {
                stacks[c].pop_back();
            }
        }
    }
    return kills;
}

int choose(int from) {
    int best = archers.size() == 3 ? play() : 0;
    for (int c = from; c < m && archers.size() < 3; c++) {
        archers.push_back(c);
        best = max(best, choose(c + 1));
        archers.pop_back();
    }
    return best;
}

int main() {
    scanf("%d %d %d", &n, &m, &reach);
    for (int r = 1; r <= n; r++)
        for (int c = 0; c < m; c++) {
            scanf("%d", &cell);
            if (cell == 1)
                start[c].push_back(r);
        }
    printf("%d\n", choose(0));
}
