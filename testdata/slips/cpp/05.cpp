#include <bits/stdc++.h>
#define FOR(i, a, b) for (int i = (a); i < (b); ++i)
#define rep(i, n) FOR(i, 0, n)
#define X first
#define Y second
#define pb push_back
#define all(v) (v).begin(), (v).end()
#define fastio ios::sync_with_stdio(0), cin.tie(0)
using namespace std;
using pii = pair<int, int>;
using tiii = tuple<int, int, int>;
const int INF = 0x3f3f3f3f;

int n, m, d;
int board[20][20];
bool gone[20][20];

bool OOB(int x, int y) { return x < 0 || x >= n || y < 0 || y >= m; }

pii target(int x, int y) {
  tiii best = {INF, INF, INF};
  FOR(i, x - d, x) FOR(j, y - d, y + d + 1) {
    if (OOB(i, j) || !board[i][j] || gone[i][j]) continue;
    int dist = x - i + abs(y - j);
    if (dist > d) continue;
    best = min(best, make_tuple(dist, j, i));
  }
  return {get<2>(best), get<1>(best)};
}

int solve(int mask) {
  rep(i, n) fill(gone[i], gone[i] + m, false);
  int ret = 0;
  for (int x = n; x; x--) {
    vector<pii> v;
    rep(y, m) if (mask & (1 << y)) {
      pii t = target(x, y);
      if (t.X != INF) v.pb(t);
    }
    sort(all(v));
    v.erase(unique(all(v)), v.end());
    for (pii t : v) gone[t.X][t.Y] = 1;
    ret += v.size();
  }
  return ret;
}

int main() {
  fastio;
  cin >> n >> m >> d;
  rep(i, n) rep(j, m) cin >> board[i][j];
  int mx = 0;
  for (int mask = 0; mask < (1 << (m - 1)); mask++) {
    int bits = 0;
    for (int t = mask; t; t /= 2) bits += t % 2;
    if (bits != 3) continue;
    mx = max(mx, solve(mask));
  }
  cout << mx << '\n';
}
