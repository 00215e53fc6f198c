// Keeps a static working grid whose rows are shifted down each turn.
import java.util.Scanner;

public class Main {
    static int n, m, reach, answer;
    static int[][] board, grid = new int[15][];
    static int[] archers = new int[3];

    static int[] aim(int archer) {
        for (int d = 1; d <= reach; d++)
            for (int c = 0; c < m; c++) {
                int r = n - (d - Math.abs(c - archer));
                if (r >= 0 && r < n && grid[r][c] == 1)
                    return new int[] {r, c};
            }
        return null;
    }

    static int play() {
        for (int r = 0; r < n; r++)
            grid[r] = board[r].clone();
        int kills = 0;
        for (int turn = 0; turn < n; turn++) {
            int[][] targets = {aim(archers[0]), aim(archers[1]), aim(archers[2])};
            for (int[] target : targets)
                if (target != null && grid[target[0]][target[1]] == 1) {
                    grid[target[0]][target[1]] = 0;
                    kills++;
                }
            for (int r = n - 1; r > 0; r--)
                grid[r] = grid[r - 1];
            grid[0] = new int[m];
        }
        return kills;
    }

    static void choose(int count, int start) {
        if (count == 3) {
            answer = Math.max(answer, play());
            return;
        }
        for (int c = start; c < m; c++) {
            archers[count] = c;
            choose(count + 1, c + 1);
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
        choose(0, 0);
        System.out.println(answer);
    }
}
