// Right: BFS in the order left, up, right, with the board shifting down.
import java.io.*;
import java.util.*;

public class Main {
    static int N, M, D, answer;
    static int[][] origin, map;
    static int[] archers = new int[3];
    static int[] dr = {0, -1, 0}, dc = {-1, 0, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        D = Integer.parseInt(st.nextToken());
        origin = new int[N][M];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < M; j++) origin[i][j] = Integer.parseInt(st.nextToken());
        }
        comb(0, 0);
        System.out.println(answer);
    }

    static void comb(int cnt, int start) {
        if (cnt == 3) {
            answer = Math.max(answer, play());
            return;
        }
        for (int i = start; i < M; i++) {
            archers[cnt] = i;
            comb(cnt + 1, i + 1);
        }
    }

    static int play() {
        map = new int[N][];
        for (int i = 0; i < N; i++) map[i] = origin[i].clone();
        int kill = 0;
        for (int t = 0; t < N; t++) {
            int[][] targets = {bfs(archers[0]), bfs(archers[1]), bfs(archers[2])};
            for (int[] p : targets) {
                if (p == null || map[p[0]][p[1]] == 0) continue;
                map[p[0]][p[1]] = 0;
                kill++;
            }
            for (int i = N - 1; i > 0; i--) map[i] = map[i - 1];
            map[0] = new int[M];
        }
        return kill;
    }

    static int[] bfs(int col) {
        boolean[][] visited = new boolean[N][M];
        Queue<int[]> q = new ArrayDeque<>();
        q.offer(new int[] {N - 1, col, 1});
        while (!q.isEmpty() && q.peek()[2] <= D) {
            int[] cur = q.poll();
            if (map[cur[0]][cur[1]] == 1) return cur;
            for (int k = 0; k < 3; k++) {
                int nr = cur[0] + dr[k], nc = cur[1] + dc[k];
                if (nr < 0 || nc < 0 || nc >= M || visited[nr][nc]) continue;
                visited[nr][nc] = true;
                q.offer(new int[] {nr, nc, cur[2] + 1});
            }
        }
        return null;
    }
}
