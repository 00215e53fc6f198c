// Crashes: when no enemy is in range of an archer, its null target is dereferenced.
#include <stdio.h>
#include <stdlib.h>

typedef struct Node { int y, x, dead; struct Node *next; } Node;
Node pool[225], *head;
int N, M, D, used;

Node *aim(int row, int col) {
    Node *best = NULL;
    int min = D + 1;
    for (Node *e = head; e; e = e->next) {
        if (e->dead || e->y >= row) continue;
        int dist = row - e->y + abs(e->x - col);
        if (dist < min || (dist == min && best && e->x < best->x)) min = dist, best = e;
    }
    return best;
}

int hit(Node *e) {
    if (e->dead) return 0;
    e->dead = 1;
    return 1;
}

int play(int a, int b, int c) {
    int kill = 0;
    for (Node *e = head; e; e = e->next) e->dead = 0;
    for (int row = N; row > 0; row--) {
        Node *t[3] = {aim(row, a), aim(row, b), aim(row, c)};
        for (int k = 0; k < 3; k++) kill += hit(t[k]);
    }
    return kill;
}

int main(void) {
    scanf("%d %d %d", &N, &M, &D);
    for (int i = 0, cell; i < N * M; i++) {
        scanf("%d", &cell);
        if (!cell) continue;
        pool[used] = (Node){i / M, i % M, 0, head};
        head = &pool[used++];
    }
    int ans = 0;
    for (int a = 0; a < M; a++)
        for (int b = a + 1; b < M; b++)
            for (int c = b + 1; c < M; c++) {
                int kill = play(a, b, c);
                if (kill > ans) ans = kill;
            }
    printf("%d\n", ans);
    return 0;
}
