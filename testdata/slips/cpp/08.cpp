#include <iostream>
#include <string>
#include <vector>
#include <map>
using namespace std;

int H, W, R;
vector<string> start_map;

// 거리 -> 열 순서로 정렬되는 map 사용
bool lock_on(vector<string>& s, int col, int& ty, int& tx) {
    map<pair<int, int>, int> cand;
    for (int y = H - 1; y >= 0 && H - y <= R; y--) {
        for (int x = 0; x < W; x++) {
            if (s[y][x] != '1') continue;
            int gap = col > x ? col - x : x - col;
            if (H - y + gap <= R) cand[{H - y + gap, x}] = y;
        }
    }
    if (cand.empty()) return false;
    ty = cand.begin()->second;
    tx = cand.begin()->first.second;
    return true;
}

int war(int c1, int c2, int c3) {
    vector<string> s = start_map;
    int cols[3] = {c1, c2, c3};
    int point = 0;
    for (int round = 1; round <= H; round++) {
        int ty[3], tx[3];
        bool ok[3];
        for (int k = 0; k < 3; k++) ok[k] = lock_on(s, cols[k], ty[k], tx[k]);
        for (int k = 0; k < 3; k++) {
            if (ok[k] && s[ty[k]][tx[k]] == '1') {
                s[ty[k]][tx[k]] = '0';
                point++;
            }
        }
        for (int y = H - 2; y >= 0; y--) {
            for (int x = 0; x < W; x++) {
                s[y + 1][x] = s[y][x];
            }
        }
        /*
        for (auto& l : s) cout << l << '\n';
        cout << '\n';
        */
    }
    return point;
}

int main() {
    cin >> H >> W >> R;
    for (int y = 0; y < H; y++) {
        string line = "";
        for (int x = 0; x < W; x++) {
            char ch;
            cin >> ch;
            line += ch;
        }
        start_map.push_back(line);
    }
    int ans = -1;
    for (int i = 0; i < W - 2; i++)
        for (int j = i + 1; j < W - 1; j++)
            for (int k = j + 1; k < W; k++) {
                int p = war(i, j, k);
                ans = ans < p ? p : ans;
            }
    cout << ans << '\n';
    return 0;
}
