#include <iostream>
#include <vector>
#include <set>
using namespace std;

const int MX = 15;
int N, M, D;
int grid[MX][MX];
vector<vector<int>> combs;

void makeComb(vector<int>& cur, int nxt) {
	if (cur.size() == 3) {
		combs.push_back(cur);
		return;
	}
	if (nxt == M) return;
	cur.push_back(nxt);
	makeComb(cur, nxt + 1);
	cur.pop_back();
	makeComb(cur, nxt + 1);
}

int main() {
	ios::sync_with_stdio(0);
	cin.tie(0);

	cin >> N >> M >> D;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			cin >> grid[i][j];

	vector<int> cur;
	makeComb(cur, 0);

	size_t answer = 0;
	for (auto& comb : combs) {
		set<int> dead; // 지금까지 죽은 적 (행 * MX + 열)

		for (int castle = N; castle > 0; castle--) {
			vector<int> thisTurn;

			for (int col : comb) {
				for (int range = 1; range <= D; range++) {
					bool shot = false;
					int r = castle - 1;
					for (int c = col - range + 1; c < col + range; c++) {
						if (r >= 0 && c >= 0 && c < M && grid[r][c] && !dead.count(r * MX + c)) {
							thisTurn.push_back(r * MX + c);
							shot = true;
							break;
						}
						// 삼각형 모양으로 올라갔다 내려옴
						if (c < col) r--;
						else r++;
					}
				}
			}

			for (int id : thisTurn) dead.insert(id);
		}

		if (dead.size() > answer) answer = dead.size();
	}

	cout << answer << '\n';
	return 0;
}
