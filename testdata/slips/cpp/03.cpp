#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int N, M, D;
int map[17][17];
int backup[17][17];
int pos[3];
int ans = 0;

int ABS(int a) { return a < 0 ? -a : a; }

void copyMap(int dst[17][17], int src[17][17]) {
	for (int r = 1; r <= N; r++)
		for (int c = 1; c <= M; c++)
			dst[r][c] = src[r][c];
}

int attack() {
	int tr[3] = { 0, }, tc[3] = { 0, };
	int ret = 0;
	for (int i = 0; i < 3; i++) {
		int minD = 0x7fff0000;
		for (int c = 1; c <= M; c++) {
			for (int r = 1; r <= N; r++) {
				if (map[r][c] == 0) continue;
				int dist = ABS(N + 1 - r) + ABS(i - c);
				if (dist <= D && dist < minD) {
					minD = dist;
					tr[i] = r; tc[i] = c;
				}
			}
		}
	}
	for (int i = 0; i < 3; i++) {
		ret += map[tr[i]][tc[i]];
		map[tr[i]][tc[i]] = 0;
	}
	return ret;
}

void moveDown() {
	for (int r = N; r >= 1; r--)
		for (int c = 1; c <= M; c++)
			map[r][c] = map[r - 1][c];
}

void dfs(int L, int start) {
	if (L == 3) {
		int sum = 0;
		copyMap(map, backup);
		for (int t = 0; t < N; t++) {
			sum += attack();
			moveDown();
		}
		//printf("%d %d %d : %d\n", pos[0], pos[1], pos[2], sum);
		if (sum > ans) ans = sum;
		return;
	}
	for (int i = start; i <= M; i++) {
		pos[L] = i;
		dfs(L + 1, i + 1);
	}
}

int main() {
	scanf("%d %d %d", &N, &M, &D);
	for (int r = 1; r <= N; r++)
		for (int c = 1; c <= M; c++)
			scanf("%d", &backup[r][c]);
	dfs(0, 1);
	printf("%d\n", ans);
	return 0;
}
