#include <stdio.h>

int arr[20][20];
int n, m, d, result;

void dfs(int col, int cnt, int sum) {
    if (cnt == 3) {
        if (sum > result) result = sum;
        return;
    }
    if (col > m) return;
    int kill = 0;
    for (int castle = n + 1; castle > 1; castle--) {
        if (arr[castle - 1][col] == 1) kill++; // 바로 앞의 적을 공격
    }
    dfs(col + 1, cnt + 1, sum + kill);
    dfs(col + 1, cnt, sum);
}

int main() {
    scanf("%d %d %d", &n, &m, &d);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            scanf("%d", &arr[i][j]);
    dfs(1, 0, 0);
    printf("%d\n", result);
    return 0;
}
