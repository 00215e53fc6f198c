#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Enemy {
    int r, c;
    bool dead;
};

int N, M, D;
int archerCol;
vector<Enemy> origin;

int getDist(const Enemy& e) {
    return N - e.r + abs(e.c - archerCol);
}

bool compare(const Enemy& a, const Enemy& b) {
    int da = getDist(a), db = getDist(b);
    if (da != db) return da < db;
    return a.c < b.c;
}

int simulate(const vector<int>& mask) {
    vector<Enemy> v = origin;
    int killed = 0;

    while (!v.empty()) {
        for (int i = 0; i < M; i++) {
            if (mask[i] == 0) continue;
            archerCol = i;
            sort(v.begin(), v.end(), compare);
            if (getDist(v[0]) <= D) v[0].dead = true;
        }

        for (auto e : v) e.r++;

        vector<Enemy> next;
        for (int i = 0; i < (int)v.size(); i++) {
            if (v[i].dead) killed++;
            else if (v[i].r < N) next.push_back(v[i]);
        }
        v = next;
    }
    return killed;
}

int main() {
    cin >> N >> M >> D;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            int x; cin >> x;
            if (x) origin.push_back({ i, j, false });
        }
    }

    // 000..0111 부터 순열로 조합 만들기
    vector<int> mask(M, 0);
    for (int i = 1; i <= 3; i++) mask[M - i] = 1;

    int answer = 0;
    do {
        answer = max(answer, simulate(mask));
    } while (next_permutation(mask.begin(), mask.end()));

    cout << answer;
}
