#include <stdio.h>
#include <stdlib.h>

struct enemy { int far, col, alive; } list[230];
int N, M, D, size, chosen[3], answer;

void battle(void) {
    int kills = 0;
    for (int i = 0; i < size; i++) list[i].alive = 1;
    for (int turn = 0; turn < N; turn++) {
        struct enemy *aim[3] = {0};
        for (int a = 0; a < 3; a++) {
            int low = D + 1;
            for (struct enemy *e = list; e < list + size; e++) {
                if (!e->alive || e->far <= turn) continue;
                int dist = e->far - turn + abs(e->col - chosen[a]);
                if (dist < low || (dist == low && aim[a] && e->col < aim[a]->col)) {
                    low = dist;
                    aim[a] = e;
                }
            }
        }
        for (int a = 0; a < 3; a++)
            if (aim[a] && aim[a]->alive) { aim[a]->alive = 0; kills++; }
    }
    if (kills > answer) answer = kills;
}

void comb(int idx, int start) {
    if (idx == 3) { battle(); return; }
    for (chosen[idx] = start; chosen[idx] < M; chosen[idx]++) comb(idx + 1, chosen[idx] + 1);
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            int x;
            scanf("%d", &x);
            if (x == 1) list[size++] = (struct enemy){i + 1, j, 1};
        }
    comb(0, 0);
    printf("%d\n", answer);
    return 0;
}
