#include <iostream>
#include <cstring>
using namespace std;

int N, M, D;
bool enemy[15][15], alive[15][15], aimed[15][15];
int ans;

// 열 c에서 성에 가장 가까운 적의 행
int lowest(int c, int wall) {
	int r = wall - 1;
	while (r >= 0 && !alive[r][c]) r--;
	return r;
}

void aim(int me, int wall) {
	int br = -1, bc = -1, bd = 1000;

	// 왼쪽 + 정면
	for (int c = 0; c <= me; c++) {
		int r = lowest(c, wall);
		if (r < 0) continue;
		int dist = wall - r + me - c;
		if (dist < D && dist < bd) {
			br = r; bc = c; bd = dist;
		}
	}
	// 오른쪽
	for (int c = me + 1; c < M; c++) {
		int r = lowest(c, wall);
		if (r < 0) continue;
		int dist = wall - r + c - me;
		if (dist < D && dist < bd) {
			br = r; bc = c; bd = dist;
		}
	}
	if (br != -1) aimed[br][bc] = true;
}

int sweep() {
	int n = 0;
	for (int r = 0; r < N; r++) {
		for (int c = 0; c < M; c++) {
			if (aimed[r][c]) {
				aimed[r][c] = alive[r][c] = false;
				n++;
			}
		}
	}
	return n;
}

int main() {
	cin >> N >> M >> D;
	for (int r = 0; r < N; r++)
		for (int c = 0; c < M; c++)
			cin >> enemy[r][c];

	for (int x = 0; x < M; x++)
	for (int y = x + 1; y < M; y++)
	for (int z = y + 1; z < M; z++) {
		memcpy(alive, enemy, sizeof(alive));
		int total = 0;
		for (int wall = N; wall >= 1; wall--) {
			aim(x, wall);
			aim(y, wall);
			aim(z, wall);
			total += sweep();
		}
		if (total > ans) ans = total;
	}
	cout << ans << endl;
	//system("pause");
	return 0;
}
