// Keeps a local copy of the grid that stands still while the archers walk up it.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static int[] aim(int[][] grid, int row, int column, int reach) {
        int[] target = null;
        int nearest = Integer.MAX_VALUE;
        for (int c = 0; c < grid[0].length; c++) {
            for (int r = row - 1; r >= 0; r--) {
                int distance = row - r + Math.abs(column - c);
                if (grid[r][c] == 1 && distance <= reach && distance < nearest) {
                    nearest = distance;
                    target = new int[] {r, c};
                }
            }
        }
        return target;
    }

    static int play(int[][] board, int placement, int reach) {
        int[][] grid = new int[board.length][];
        for (int r = 0; r < board.length; r++)
            grid[r] = board[r].clone();
        int kills = 0;
        for (int row = grid.length; row > 0; row--) {
            List<int[]> targets = new ArrayList<>();
            for (int c = 0; c < grid[0].length; c++)
                if ((placement & (1 << c)) != 0)
                    targets.add(aim(grid, row, c, reach));
            for (int[] target : targets) {
                if (target != null && grid[target[0]][target[1]] == 1) {
                    grid[target[0]][target[1]] = 0;
                    kills++;
                }
            }
        }
        return kills;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int reach = in.nextInt();
        int[][] board = new int[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                board[r][c] = in.nextInt();
        int answer = 0;
        for (int placement = 0; placement < (1 << m); placement++)
            if (Integer.bitCount(placement) == 3)
                answer = Math.max(answer, play(board, placement, reach));
        System.out.println(answer);
    }
}
