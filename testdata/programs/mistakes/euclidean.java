// Wrong: measures straight-line distance instead of Manhattan distance.
import java.util.*;

public class Main {
    static class Enemy {
        int r, c;

        Enemy(int r, int c) {
            this.r = r;
            this.c = c;
        }

        double distance(int row, int col) {
            return Math.sqrt((row - r) * (row - r) + (col - c) * (col - c));
        }
    }

    static int play(List<Enemy> enemies, int n, int d, int[] archers) {
        int kill = 0;
        for (int row = n; row > 0; row--) {
            Set<Enemy> dead = new HashSet<>();
            for (int col : archers) {
                Enemy best = null;
                for (Enemy e : enemies) {
                    if (e.r >= row || e.distance(row, col) > d) continue;
                    int cmp = best == null ? -1 : Double.compare(e.distance(row, col), best.distance(row, col));
                    if (cmp < 0 || (cmp == 0 && e.c < best.c)) best = e;
                }
                if (best != null) dead.add(best);
            }
            kill += dead.size();
            enemies.removeAll(dead);
        }
        return kill;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), d = sc.nextInt(), ans = 0;
        List<Enemy> all = new ArrayList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (sc.nextInt() == 1) all.add(new Enemy(i, j));
        for (int i = 0; i < m; i++)
            for (int j = i + 1; j < m; j++)
                for (int k = j + 1; k < m; k++)
                    ans = Math.max(ans, play(new ArrayList<>(all), n, d, new int[] {i, j, k}));
        System.out.println(ans);
    }
}
