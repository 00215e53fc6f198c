// Plays on the one grid, passed as a parameter; each turn's call undoes its kills as the game unwinds.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static int[] aim(int[][] grid, int castle, int archer, int reach) {
        for (int distance = 1; distance <= reach; distance++) {
            for (int side = 1 - distance; side < distance; side++) {
                int r = castle - distance + Math.abs(side);
                int c = archer + side;
                if (r >= 0 && c >= 0 && c < grid[0].length && grid[r][c] == 1)
                    return new int[] {r, c};
            }
        }
        return null;
    }

    static int play(int[][] grid, int castle, int[] archers, int reach) {
        if (castle == 0)
            return 0;
        int[][] targets = new int[3][];
        for (int i = 0; i < 3; i++)
            targets[i] = aim(grid, castle, archers[i], reach);
        List<int[]> killed = new ArrayList<>();
        for (int[] target : targets) {
            if (target != null && grid[target[0]][target[1]] == 1) {
                grid[target[0]][target[1]] = 0;
                killed.add(target);
            }
        }
        int kills = killed.size() + play(grid, castle - 1, archers, reach);
        for (int[] cell : killed)
            grid[cell[0]][cell[1]] = 1;
        return kills;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int reach = in.nextInt();
        int[][] grid = new int[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                grid[r][c] = in.nextInt();
        int answer = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++)
                    answer = Math.max(answer, play(grid, n, new int[] {a, b, c}, reach));
        System.out.println(answer);
    }
}
