// Wrong: a target is removed before the next archer aims, and ties go to the nearest row.
import java.util.*;

public class Main {
    static int n, m, d;
    static List<int[]> origin = new ArrayList<>();

    static int defend(int[] archers) {
        List<int[]> enemies = new ArrayList<>(origin);
        int kill = 0;
        for (int row = n; row > 0; row--) {
            for (int col : archers) {
                int min = d + 1, index = -1;
                for (int i = 0; i < enemies.size(); i++) {
                    int[] e = enemies.get(i);
                    int dist = row - e[0] + Math.abs(col - e[1]);
                    if (e[0] < row && dist < min) {
                        min = dist;
                        index = i;
                    }
                }
                if (index >= 0) {
                    enemies.remove(index);
                    kill++;
                }
            }
        }
        return kill;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        d = sc.nextInt();
        for (int i = 0; i < n * m; i++)
            if (sc.nextInt() == 1) origin.add(new int[] {i / m, i % m});
        origin.sort((p, q) -> p[0] != q[0] ? q[0] - p[0] : p[1] - q[1]);
        int best = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) best = Math.max(best, defend(new int[] {a, b, c}));
        System.out.println(best);
    }
}
