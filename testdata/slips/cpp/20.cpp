#include <iostream>
#include <vector>
#include <algorithm>
#include <tuple>
using namespace std;
using vi = vector<int>;
using vvi = vector<vi>;

int N, M, D;
vector<tuple<int, int, int>> delta; // 거리, 좌우, 위

void precompute() {
	for (int up = 1; up <= D; up++)
		for (int side = -D; side <= D; side++)
			if (up + abs(side) <= D)
				delta.emplace_back(up + abs(side), side, up);
	sort(delta.begin(), delta.end());
}

int getKill(vvi field, const vi& archer) {
	int kill = 0;
	for (int line = N; line > 0; line--) {
		vector<pair<int, int>> target;
		for (int i = 0; i < 3; i++) {
			for (auto& t : delta) {
				int dist, side, up;
				tie(dist, side, up) = t;
				int r = line - up, c = archer[i] + side;
				if (r < 0 || c < 0 || c >= M) continue;
				if (field[r][c] == 1) {
					target.push_back({ r, c });
					break;
				}
			}
		}
		for (auto& p : target) {
			field[p.first][p.second] = 0;
			kill++;
		}
	}
	return kill;
}

int main() {
	cin >> N >> M >> D;
	vvi field(N, vi(M));
	for (auto& row : field)
		for (auto& cell : row)
			cin >> cell;
	precompute();

	vector<bool> notPick(M, true);
	fill(notPick.begin(), notPick.begin() + 3, false);
	int ans = 0;
	do {
		vi archer;
		for (int i = 0; i < M; i++)
			if (!notPick[i]) archer.push_back(i);
		// for (int x : archer) cout << x << " ";
		// cout << "-> " << getKill(field, archer) << endl;
		ans = max(ans, getKill(field, archer));
	} while (next_permutation(notPick.begin(), notPick.end()));

	cout << ans << "\n";
	return 0;
}
