// Passes all six samples, and is wrong. Try: castle check Main.java
import java.util.*;

public class Main {
    static int n, m, d;
    static int[][] board;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        board = new int[n][m];
        for (int[] row : board)
            for (int c = 0; c < m; c++) row[c] = in.nextInt();

        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) best = Math.max(best, play(a, b, c));
        System.out.println(best);
    }

    static int play(int... archers) {
        int[][] map = new int[n][];
        for (int r = 0; r < n; r++) map[r] = board[r].clone();
        int kills = 0;
        for (int castle = n; castle > 0; castle--) {
            for (int archer : archers) {
                int row = -1, column = -1, nearest = d + 1;
                for (int c = 0; c < m; c++)
                    for (int r = 0; r < castle; r++) {
                        int distance = castle - r + Math.abs(c - archer);
                        if (map[r][c] == 1 && distance < nearest) {
                            nearest = distance;
                            row = r;
                            column = c;
                        }
                    }
                if (row >= 0) {
                    map[row][column] = 0;
                    kills++;
                }
            }
        }
        return kills;
    }
}
