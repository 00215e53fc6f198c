#include <iostream>
#include <algorithm>
using namespace std;

int n, m, d;
int arr[20][20];
int tmp[20][20];
int path[3];
int Max = -21e8;

struct Node {
	int y;
	int x;
};

void init() {
	for (int y = 0; y < n; y++) {
		for (int x = 0; x < m; x++) {
			tmp[y][x] = arr[y][x];
		}
	}
}

Node getEnemy(int sy, int sx) {
	Node ret = { -1, -1 };
	int Min = 21e8;
	for (int y = 0; y < sy; y++) {
		for (int x = 0; x < m; x++) {
			if (tmp[y][x] == 0) continue;
			int diff = abs(sy - y) + abs(sx - x);
			if (diff > d) continue;
			if (diff < Min) {
				Min = diff;
				ret = { y, x };
			}
		}
	}
	return ret;
}

int getScore() {
	init();
	int score = 0;
	for (int sy = n; sy >= 1; sy--) {
		Node tar[3];
		for (int i = 0; i < 3; i++) {
			tar[i] = getEnemy(sy, path[i]);
		}
		for (int i = 0; i < 3; i++) {
			if (tar[i].y == -1) continue;
			if (tmp[tar[i].y][tar[i].x] == 0) continue;
			tmp[tar[i].y][tar[i].x] = 0;
			score++;
		}
	}
	return score;
}

void run(int lev, int st) {
	if (lev == 3) {
		int ret = getScore();
		if (ret > Max) Max = ret;
		int de = 1;
		return;
	}
	for (int i = st; i < m; i++) {
		path[lev] = i;
		run(lev + 1, i + 1);
		path[lev] = 0;
	}
}

int main() {
	//freopen_s(new FILE*, "input.txt", "r", stdin);
	cin >> n >> m >> d;
	for (int y = 0; y < n; y++) {
		for (int x = 0; x < m; x++) {
			cin >> arr[y][x];
		}
	}
	run(0, 0);
	cout << Max;
	return 0;
}
