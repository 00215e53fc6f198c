#include <iostream>
#include <vector>
#include <utility>
using namespace std;

int N, M, D;
char board[15][15];
char work[15][15];
int sel[3];
int maxKill = 0;
vector<pair<int, int> > killList;

bool check(int r, int c) {
	if (c < 0 || c >= M) return false;
	if (work[r][c] == '1') {
		killList.push_back(make_pair(r, c));
		return true;
	}
	return false;
}

void shoot(int r, int c) {
	for (int len = 1; len <= D; len++) {
		for (int k = -(len - 1); k <= len - 1; k++) {
			int h = len - (k < 0 ? -k : k);
			if (r - h < 0) return;
			if (check(r - h, c + k)) return;
		}
	}
}

int simulation() {
	int cnt = 0;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			work[i][j] = board[i][j];

	int r = N;
	while (r > 0) {
		killList.clear();
		for (int i = 0; i < 3; i++) shoot(r, sel[i]);
		for (int i = 0; i < killList.size(); i++) {
			char& cell = work[killList[i].first][killList[i].second];
			if (cell == '1') cnt++;
			cell = '0';
		}
		r--;
	}
	return cnt;
}

void combination(int depth, int next) {
	if (depth == 3) {
		int tmp = simulation();
		maxKill = tmp > maxKill ? tmp : maxKill;
		return;
	}
	for (int i = next; i < M; i++) {
		sel[depth] = i;
		combination(depth + 1, i + 1);
	}
}

int main() {
	cin >> N >> M >> D;
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++)
			cin >> board[i][j];
	combination(0, 1);
	cout << maxKill;
	return 0;
}
