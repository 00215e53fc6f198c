// Keeps a static grid of stamps: 0 for a cell never shot, else the number of the turn of its kill.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int n, m, reach, kills;
    static int[][] board, stamp;
    static int[] dr = {0, -1, 0};
    static int[] dc = {-1, 0, 1};

    static void shoot(int archer, int turn) {
        boolean[][] visited = new boolean[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {n - turn, archer, 1});
        while (!queue.isEmpty() && queue.peek()[2] <= reach) {
            int[] cell = queue.poll();
            int r = cell[0];
            int c = cell[1];
            if (board[r][c] == 1 && (stamp[r][c] == 0 || stamp[r][c] == turn)) {
                if (stamp[r][c] == 0)
                    kills++;
                stamp[r][c] = turn;
                return;
            }
            for (int i = 0; i < 3; i++) {
                int nr = r + dr[i];
                int nc = c + dc[i];
                if (nr >= 0 && nc >= 0 && nc < m && !visited[nr][nc]) {
                    visited[nr][nc] = true;
                    queue.add(new int[] {nr, nc, cell[2] + 1});
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        reach = in.nextInt();
        board = new int[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                board[r][c] = in.nextInt();
        int answer = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) {
                    stamp = new int[n][m];
                    kills = 0;
                    for (int turn = 1; turn <= n; turn++)
                        for (int archer : new int[] {a, b, c})
                            shoot(archer, turn);
                    answer = Math.max(answer, kills);
                }
        System.out.println(answer);
    }
}
