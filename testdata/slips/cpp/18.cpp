#include <iostream>
#include <cstring>
#include <vector>
#include <queue>
#include <functional>
using namespace std;

#define MAX_N 15
#define ENEMY 1
#define EMPTY 0
//#define DEBUG

typedef pair<int, int> pii;
typedef pair<int, pii> piii; // 거리, (열, 행)

int N, M, D;
int input[MAX_N][MAX_N];
int answer;

void printBoard(int board[][MAX_N]) {
#ifdef DEBUG
	cout << "-----------\n";
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			cout << board[i][j] << ' ';
		}
		cout << '\n';
	}
#endif
}

void copyBoard(int to[][MAX_N], int from[][MAX_N]) {
	memcpy(to, from, sizeof(from));
}

int calcDist(int r1, int c1, int r2, int c2) {
	int dr = r1 - r2;
	int dc = c1 - c2;
	if (dr < 0) dr *= -1;
	if (dc < 0) dc *= -1;
	return dr + dc;
}

bool findEnemy(int board[][MAX_N], int archer, pii* out) {
	priority_queue<piii, vector<piii>, greater<piii> > pq;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			if (board[i][j] != ENEMY) continue;
			int dist = calcDist(N, archer, i, j);
			if (dist <= D) {
				pq.push(piii(dist, pii(j, i)));
			}
		}
	}
	if (pq.empty()) return false;
	out->first = pq.top().second.second;
	out->second = pq.top().second.first;
	return true;
}

int attackPhase(int board[][MAX_N], const vector<int>& archers) {
	queue<pii> victims;
	for (size_t i = 0; i < archers.size(); i++) {
		pii p;
		if (findEnemy(board, archers[i], &p)) {
			victims.push(p);
		}
	}
	int cnt = 0;
	while (!victims.empty()) {
		pii p = victims.front();
		victims.pop();
		if (board[p.first][p.second] == ENEMY) {
			board[p.first][p.second] = EMPTY;
			cnt++;
		}
	}
	return cnt;
}

// 남은 적이 있으면 true
bool movePhase(int board[][MAX_N]) {
	bool exist = false;
	for (int i = N - 1; i >= 0; i--) {
		for (int j = 0; j < M; j++) {
			if (board[i][j] == EMPTY) continue;
			board[i][j] = EMPTY;
			if (i == N - 1) continue;
			board[i + 1][j] = ENEMY;
			exist = true;
		}
	}
	return exist;
}

void solve(vector<int> archers, int next) {
	if (archers.size() == 3) {
		int board[MAX_N][MAX_N] = { 0 };
		copyBoard(board, input);
		int total = 0;
		do {
			total += attackPhase(board, archers);
			printBoard(board);
		} while (movePhase(board));
		if (total > answer) answer = total;
		return;
	}
	for (int i = next; i < M; i++) {
		archers.push_back(i);
		solve(archers, i + 1);
		archers.pop_back();
	}
}

int main() {
	ios_base::sync_with_stdio(false);
	cin.tie(0);
	cout.tie(0);

	cin >> N >> M >> D;
	for (int i = 0; i < N; i++) {
		for (int j = 0; j < M; j++) {
			cin >> input[i][j];
		}
	}
	solve(vector<int>(), 0);
	cout << answer << '\n';
	return 0;
}
