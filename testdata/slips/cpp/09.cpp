#include <iostream>
#include <vector>
#include <deque>
using namespace std;

struct P { int r, c; };
int N, M, D, res;
int A[16][16], B[16][16];
int dr[3] = { 0,-1,0 }, dc[3] = { -1,0,1 };
vector<int> bow;
vector<P> die;

void search(int c) {
	int dist[16][16] = { 0, };
	deque<P> dq;
	dq.push_back({ N - 1, c });
	dist[N - 1][c] = 1;
	while (dq.size()) {
		P cur = dq.front(); dq.pop_front();
		if (dist[cur.r][cur.c] > D) return;
		if (B[cur.r][cur.c]) {
			die.push_back(cur);
			return;
		}
		for (int k = 0; k < 3; k++) {
			P nx = { cur.r + dr[k], cur.c + dc[k] };
			if (nx.r < 0 || nx.c <= 0 || nx.c >= M) continue;
			if (dist[nx.r][nx.c]) continue;
			dist[nx.r][nx.c] = dist[cur.r][cur.c] + 1;
			dq.push_back(nx);
		}
	}
}

void start() {
	for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) B[i][j] = A[i][j];
	int cnt = 0;
	for (int t = 0; t < N; t++) {
		for (int i = 0; i < 3; i++) search(bow[i]);
		for (P p : die) {
			if (B[p.r][p.c]) cnt++;
			B[p.r][p.c] = 0;
		}
		//적 이동
		for (int j = 0; j < M; j++) {
			for (int i = N - 1; i > 0; i--) B[i][j] = B[i - 1][j];
			B[0][j] = 0;
		}
	}
	if (res < cnt) res = cnt;
}

void select_bow(int idx) {
	if (bow.size() == 3) {
		start();
		return;
	}
	for (int i = idx; i < M; i++) {
		bow.push_back(i);
		select_bow(i + 1);
		bow.pop_back();
	}
}

int main() {
	cin >> N >> M >> D;
	for (int i = 0; i < N; i++) for (int j = 0; j < M; j++) cin >> A[i][j];
	select_bow(0);
	cout << res;
}
