// Keeps the unchanged input grid and a boolean grid of the dead in an object's fields.
import java.util.Scanner;

public class Main {
    private final int n, m, reach;
    private final int[][] board;
    private boolean[][] dead;

    Main(Scanner in) {
        n = in.nextInt();
        m = in.nextInt();
        reach = in.nextInt();
        board = new int[n + 1][m + 1];
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++)
                board[r][c] = in.nextInt();
    }

    int[] aim(int archer, int turn) {
        int[] target = null;
        int nearest = Integer.MAX_VALUE;
        for (int c = 1; c <= m; c++) {
            for (int r = 1; r + turn <= n; r++) {
                int distance = n + 1 - (r + turn) + Math.abs(c - archer);
                if (board[r][c] == 1 && !dead[r][c] && distance < nearest) {
                    nearest = distance;
                    target = new int[] {r, c};
                }
            }
        }
        return nearest <= reach ? target : null;
    }

    int play(int first, int second, int third) {
        dead = new boolean[n + 1][m + 1];
        int kills = 0;
        for (int turn = 0; turn < n; turn++) {
            int[][] targets = {aim(first, turn), aim(second, turn), aim(third, turn)};
            for (int[] target : targets) {
                if (target != null && !dead[target[0]][target[1]]) {
                    dead[target[0]][target[1]] = true;
                    kills++;
                }
            }
        }
        return kills;
    }

    public static void main(String[] args) {
        Main game = new Main(new Scanner(System.in));
        int answer = 0;
        for (int a = 1; a <= game.m; a++)
            for (int b = a + 1; b <= game.m; b++)
                for (int c = b + 1; c <= game.m; c++)
                    answer = Math.max(answer, game.play(a, b, c));
        System.out.println(answer);
    }
}
