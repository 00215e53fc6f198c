#include <bits/stdc++.h>

using namespace std;

struct Target {
    int dist, col, row;
};
bool operator<(Target a, Target b) {
    if (a.dist != b.dist) return a.dist < b.dist;
    return a.col < b.col;
}

int n, m, d, answer = INT_MIN;
deque<bitset<16>> base;
int archers[3];

void input() {
    cin >> n >> m >> d;
    for (int i = 0; i < n; i++) {
        bitset<16> line;
        for (int j = 0; j < m; j++) {
            int t;
            cin >> t;
            line[j] = t;
        }
        base.push_back(line);
    }
}

void play() {
    deque<bitset<16>> g = base;
    int got = 0;
    for (int turn = 0; turn < 5; turn++) {
        vector<Target> shots;
        for (int a : archers) {
            set<Target> s;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < m; j++)
                    if (g[i].test(j)) s.insert({n - i + abs(a - j), j, i});
            if (!s.empty() && s.begin()->dist <= d) shots.push_back(*s.begin());
        }
        for (Target t : shots) {
            got += g[t.row][t.col];
            g[t.row].reset(t.col);
        }
        g.pop_back();
        g.push_front(0);
    }
    answer = max(answer, got);
}

void bt(int k) {
    if (k == 3) return play();
    int st = k == 0 ? 0 : archers[k - 1] + 1;
    for (int i = st; i < m; i++) {
        archers[k] = i;
        bt(k + 1);
    }
}

int main() {
    input();
    bt(0);
    cout << answer;
    return 0;
}
