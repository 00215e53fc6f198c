#include <stdio.h>
#include <stdlib.h>

int N, M, D;
int map[15][15];

int solve(int *archer) {
    int score = 0;
    for (int castle = N; castle > 0; castle--) {
        int r[3], c[3], dist[3];
        for (int k = 0; k < 3; k++) {
            dist[k] = 100;
            for (int j = 0; j < M; j++)
                for (int i = castle - 1; i >= 0; i--) {
                    int now = castle - i + abs(archer[k] - j);
                    if (map[i][j] == 1 && now < dist[k]) {
                        dist[k] = now;
                        r[k] = i;
                        c[k] = j;
                    }
                }
        }
        for (int k = 0; k < 3; k++) {
            if (dist[k] > D || map[r[k]][c[k]] != 1) continue;
            map[r[k]][c[k]] = -1;
            score++;
        }
    }
    return score;
}

int main() {
    int max = 0;
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) scanf("%d", &map[i][j]);
    for (int i = 0; i < M; i++)
        for (int j = i + 1; j < M; j++)
            for (int k = j + 1; k < M; k++) {
                int archer[3] = {i, j, k};
                int score = solve(archer);
                if (score > max) max = score;
            }
    printf("%d\n", max);
}
