// Wrong: the three archers of a turn share one visited array, so they block each other's search.
import java.util.*;

public class Main {
    static int N, M, D;
    static int[][] dir = {{0, -1}, {-1, 0}, {0, 1}};

    static int play(int[][] origin, int... archers) {
        int[][] map = new int[N][];
        for (int i = 0; i < N; i++) map[i] = origin[i].clone();
        int kill = 0;
        for (int row = N - 1; row >= 0; row--) {
            boolean[][] visited = new boolean[N][M];
            List<int[]> targets = new ArrayList<>();
            for (int col : archers) {
                Queue<int[]> q = new LinkedList<>();
                q.add(new int[] {row, col, 1});
                visited[row][col] = true;
                while (!q.isEmpty()) {
                    int[] now = q.poll();
                    if (map[now[0]][now[1]] == 1) {
                        targets.add(now);
                        break;
                    }
                    if (now[2] == D) continue;
                    for (int[] step : dir) {
                        int r = now[0] + step[0], c = now[1] + step[1];
                        if (r < 0 || c < 0 || c >= M || visited[r][c]) continue;
                        visited[r][c] = true;
                        q.add(new int[] {r, c, now[2] + 1});
                    }
                }
            }
            for (int[] t : targets) {
                kill += map[t[0]][t[1]];
                map[t[0]][t[1]] = 0;
            }
        }
        return kill;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        int[][] origin = new int[N][M];
        for (int[] row : origin)
            for (int j = 0; j < M; j++) row[j] = sc.nextInt();
        int ans = 0;
        for (int a = 0; a < M; a++)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++) ans = Math.max(ans, play(origin, a, b, c));
        System.out.println(ans);
    }
}
