import java.util.*;

public class Main {
    static int n, m, d;

    static int play(int[][] start, int... archers) {
        int[][] field = new int[n][];
        for (int r = 0; r < n; r++) field[r] = start[r].clone();
        int kills = 0;
        for (int turn = 0; turn < n; turn++) {
            int[][] targets = new int[3][2];
            for (int k = 0; k < 3; k++) {
                int nearest = d + 1;
                for (int c = 0; c < m; c++)
                    for (int r = 0; r < n; r++) {
                        int distance = n - r + Math.abs(c - archers[k]);
                        if (field[r][c] == 1 && distance < nearest) {
                            nearest = distance;
                            targets[k] = new int[] {r, c};
                        }
                    }
            }
            for (int[] t : targets) {
                if (t[0] == 0 && t[1] == 0) continue;
                kills += field[t[0]][t[1]];
                field[t[0]][t[1]] = 0;
            }
            for (int r = n - 1; r > 0; r--) field[r] = field[r - 1];
            field[0] = new int[m];
        }
        return kills;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        d = in.nextInt();
        int[][] start = new int[n][m];
        for (int[] row : start) for (int c = 0; c < m; c++) row[c] = in.nextInt();
        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) best = Math.max(best, play(start, a, b, c));
        System.out.println(best);
    }
}
