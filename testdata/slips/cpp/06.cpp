#include<iostream>
#include<vector>
#include<cmath>
using namespace std;

class Game {
public:
	int n, m, d, score;
	vector<vector<int> > field;

	Game(int n, int m, int d, vector<vector<int> > f) : n(n), m(m), d(d), score(0), field(f) {}

	bool remain() {
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				if (field[i][j] != 0) return true;
		return false;
	}

	//궁수 한 명이 노리는 적을 2로 바꾼다
	void aim(int col) {
		for (int len = 1; len <= d; len++) {
			for (int j = 0; j < m; j++) {
				int h = len - abs(col - j);
				if (h < 1 || h > n) continue;
				if (field[n - h][j] != 0) {
					field[n - h][j] = 2;
					return;
				}
			}
		}
	}

	void shoot(int a, int b, int c) {
		aim(a); aim(b); aim(c);
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				if (field[i][j] == 2) {
					field[i][j] = 0;
					score++;
				}
	}

	void advance() {
		for (int i = n - 1; i > 0; i--) field[i] = field[i - 1];
		field[0].assign(m, 0);
	}
};

int main() {
	int n, m, d;
	cin >> n >> m >> d;
	vector<vector<int> > f(n, vector<int>(m));
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++) cin >> f[i][j];

	int best = 0;
	for (int a = 0; a < m; a++) {
		for (int b = a + 1; b < m; b++) {
			for (int c = b + 1; c < m; c++) {
				Game g(n, m, d, f);
				while (g.remain()) {
					g.advance();
					g.shoot(a, b, c);
				}
				if (g.score > best) best = g.score;
			}
		}
	}
	cout << best << endl;
	return 0;
}
