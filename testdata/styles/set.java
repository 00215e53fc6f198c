// Keeps a set of enemy cells, each written as row * 100 + column with both counted from 1.
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

public class Main {
    static int n, m, reach;
    static Set<Integer> start = new HashSet<>();

    static int aim(Set<Integer> enemies, int archer) {
        for (int distance = 1; distance <= reach; distance++) {
            for (int c = Math.max(1, archer - distance + 1); c < archer + distance; c++) {
                int r = n + 1 - (distance - Math.abs(c - archer));
                if (enemies.contains(r * 100 + c))
                    return r * 100 + c;
            }
        }
        return -1;
    }

    static int play(int placement) {
        Set<Integer> enemies = new HashSet<>(start);
        int kills = 0;
        while (!enemies.isEmpty()) {
            Set<Integer> shot = new HashSet<>();
            for (int c = 1; c <= m; c++)
                if ((placement >> (c - 1) & 1) == 1)
                    shot.add(aim(enemies, c));
            Set<Integer> moved = new HashSet<>();
            for (int cell : enemies) {
                if (shot.contains(cell))
                    kills++;
                else if (cell / 100 < n)
                    moved.add(cell + 100);
            }
            enemies = moved;
        }
        return kills;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        reach = in.nextInt();
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++)
                if (in.nextInt() == 1)
                    start.add(r * 100 + c);
        int answer = 0;
        for (int placement = 0; placement < 1 << m; placement++)
            if (Integer.bitCount(placement) == 3)
                answer = Math.max(answer, play(placement));
        System.out.println(answer);
    }
}
