// Wrong: the shift copies rows down but never clears the top row, so its enemies repeat.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N, M, D, arr[16][16], cp[16][16], archer[3], answer;

void move(void) {
    for (int i = N; i > 1; i--)
        for (int j = 1; j <= M; j++) cp[i][j] = cp[i - 1][j];
}

int attack(void) {
    int r[3] = {0}, c[3] = {0}, cnt = 0;
    for (int k = 0; k < 3; k++) {
        int min = D + 1;
        for (int j = 1; j <= M; j++)
            for (int i = 1; i <= N; i++) {
                int dist = N + 1 - i + abs(j - archer[k]);
                if (cp[i][j] && dist < min) min = dist, r[k] = i, c[k] = j;
            }
    }
    for (int k = 0; k < 3; k++)
        if (cp[r[k]][c[k]]) cp[r[k]][c[k]] = 0, cnt++;
    return cnt;
}

void pick(int idx, int last) {
    if (idx == 3) {
        int sum = 0;
        memcpy(cp, arr, sizeof(arr));
        for (int t = 0; t < N; t++) {
            sum += attack();
            move();
        }
        if (sum > answer) answer = sum;
        return;
    }
    for (int j = last + 1; j <= M; j++) {
        archer[idx] = j;
        pick(idx + 1, j);
    }
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%d", &arr[i][j]);
    pick(0, 0);
    printf("%d\n", answer);
    return 0;
}
