// Crashes: the enemy array holds 200, and a board can have 225.
import java.util.*;

public class Main {
    static class Enemy {
        int r, c;

        Enemy(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int N, M, D, size;
    static Enemy[] origin = new Enemy[200];

    static int play(int... archers) {
        List<Enemy> alive = new ArrayList<>(Arrays.asList(origin).subList(0, size));
        int kill = 0;
        for (int row = N; row > 0; row--) {
            Set<Enemy> dead = new HashSet<>();
            for (int col : archers) {
                Enemy best = null;
                int min = D + 1;
                for (Enemy e : alive) {
                    if (e.r >= row) continue;
                    int dist = row - e.r + Math.abs(e.c - col);
                    if (dist < min || (dist == min && best != null && e.c < best.c)) {
                        min = dist;
                        best = e;
                    }
                }
                if (best != null) dead.add(best);
            }
            kill += dead.size();
            alive.removeAll(dead);
        }
        return kill;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++)
                if (sc.nextInt() == 1) origin[size++] = new Enemy(r, c);
        int answer = 0;
        for (int a = 0; a < M; a++)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++) answer = Math.max(answer, play(a, b, c));
        System.out.println(answer);
    }
}
