import java.util.*;

public class Main {
    static int N, M, D, ans;
    static int[][] map;
    static int[] dr = {0, -1, 0}, dc = {-1, 0, 1};

    static void game(int[] archers) {
        int[][] copy = new int[N][];
        for (int i = 0; i < N; i++) copy[i] = map[i].clone();
        Queue<int[]> q = new ArrayDeque<>();
        int kill = 0;
        for (int turn = 0; turn < N; turn++) {
            List<int[]> targets = new ArrayList<>();
            for (int a : archers) {
                boolean[][] visited = new boolean[N][M];
                q.offer(new int[] {N - 1, a, 1});
                visited[N - 1][a] = true;
                while (!q.isEmpty()) {
                    int[] cur = q.poll();
                    if (copy[cur[0]][cur[1]] == 1) {
                        targets.add(cur);
                        break;
                    }
                    if (cur[2] >= D) continue;
                    for (int d = 0; d < 3; d++) {
                        int nr = cur[0] + dr[d], nc = cur[1] + dc[d];
                        if (nr < 0 || nc < 0 || nc >= M || visited[nr][nc]) continue;
                        visited[nr][nc] = true;
                        q.offer(new int[] {nr, nc, cur[2] + 1});
                    }
                }
            }
            for (int[] t : targets) {
                kill += copy[t[0]][t[1]];
                copy[t[0]][t[1]] = 0;
            }
            for (int i = N - 1; i > 0; i--) copy[i] = copy[i - 1];
            copy[0] = new int[M];
        }
        ans = Math.max(ans, kill);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        map = new int[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) map[i][j] = sc.nextInt();
        for (int i = 0; i < M; i++)
            for (int j = i + 1; j < M; j++)
                for (int k = j + 1; k < M; k++) game(new int[] {i, j, k});
        System.out.println(ans);
    }
}
