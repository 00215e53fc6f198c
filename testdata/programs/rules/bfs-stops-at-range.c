#include <stdio.h>
#include <string.h>

typedef struct { int r, c, d; } Node;

int n, m, d, best;
int origin[15][15], field[15][15], archer[3];
int dr[] = {0, -1, 0}, dc[] = {-1, 0, 1};

int *search(int col)
{
	Node q[300];
	char seen[15][15] = {0};
	int front = 0, rear = 0;
	q[rear++] = (Node){n - 1, col, 1};
	seen[n - 1][col] = 1;
	while (front < rear) {
		Node now = q[front++];
		if (field[now.r][now.c]) return &field[now.r][now.c];
		if (now.d == d) break;
		for (int i = 0; i < 3; i++) {
			int r = now.r + dr[i], c = now.c + dc[i];
			if (r < 0 || c < 0 || c >= m || seen[r][c]) continue;
			seen[r][c] = 1;
			q[rear++] = (Node){r, c, now.d + 1};
		}
	}
	return NULL;
}

void pick(int cnt, int from)
{
	if (cnt < 3) {
		for (int i = from; i < m; i++) {
			archer[cnt] = i;
			pick(cnt + 1, i + 1);
		}
		return;
	}
	int score = 0;
	memcpy(field, origin, sizeof field);
	for (int t = 0; t < n; t++) {
		int *hit[3];
		for (int i = 0; i < 3; i++) hit[i] = search(archer[i]);
		for (int i = 0; i < 3; i++)
			if (hit[i]) { score += *hit[i]; *hit[i] = 0; }
		memmove(field[1], field[0], sizeof field[0] * (n - 1));
		memset(field[0], 0, sizeof field[0]);
	}
	if (best < score) best = score;
}

int main(void)
{
	scanf("%d%d%d", &n, &m, &d);
	for (int i = 0; i < n * m; i++) scanf("%d", &origin[i / m][i % m]);
	pick(0, 0);
	printf("%d", best);
}
