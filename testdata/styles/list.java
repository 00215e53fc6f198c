// Keeps a list of Enemy objects that move down and are removed when they die or leave.
import java.util.*;

public class Main {
    static class Enemy {
        int row, column;

        Enemy(int row, int column) {
            this.row = row;
            this.column = column;
        }

        int distance(int archer) {
            return n - row + Math.abs(column - archer);
        }
    }

    static int n, m, reach;
    static List<Enemy> starts = new ArrayList<>();

    static int play(int[] archers) {
        List<Enemy> enemies = new ArrayList<>();
        for (Enemy start : starts)
            enemies.add(new Enemy(start.row, start.column));
        int kills = 0;
        while (!enemies.isEmpty()) {
            List<Enemy> targets = new ArrayList<>();
            for (int archer : archers) {
                Comparator<Enemy> byDistance = Comparator.comparingInt(e -> e.distance(archer));
                Enemy target = Collections.min(enemies, byDistance.thenComparingInt(e -> e.column));
                if (target.distance(archer) <= reach)
                    targets.add(target);
            }
            for (Enemy target : targets)
                if (enemies.remove(target))
                    kills++;
            for (Enemy enemy : enemies)
                enemy.row++;
            enemies.removeIf(e -> e.row == n);
        }
        return kills;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        reach = in.nextInt();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (in.nextInt() == 1)
                    starts.add(new Enemy(r, c));
        int answer = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++)
                    answer = Math.max(answer, play(new int[] {a, b, c}));
        System.out.println(answer);
    }
}
