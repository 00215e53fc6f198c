import java.util.*;

public class Main {
    static int N, M, D;
    static List<int[]> origin = new ArrayList<>();

    static int play(int... archers) {
        List<int[]> enemies = new ArrayList<>();
        for (int[] e : origin) enemies.add(e.clone());
        int kill = 0;
        while (!enemies.isEmpty()) {
            Set<int[]> targets = new HashSet<>();
            for (int a : archers) {
                int[] target = null;
                int min = Integer.MAX_VALUE;
                for (int[] e : enemies) {
                    int dist = N - e[0] + Math.abs(a - e[1]);
                    if (dist < min || (dist == min && e[1] < target[1])) {
                        min = dist;
                        target = e;
                    }
                }
                if (target != null) targets.add(target);
            }
            kill += targets.size();
            enemies.removeAll(targets);
            for (int[] e : enemies) e[0]++;
            enemies.removeIf(e -> e[0] == N);
        }
        return kill;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++)
                if (sc.nextInt() == 1) origin.add(new int[] {i, j});
        int ans = 0;
        for (int i = 0; i < M; i++)
            for (int j = i + 1; j < M; j++)
                for (int k = j + 1; k < M; k++) ans = Math.max(ans, play(i, j, k));
        System.out.println(ans);
    }
}
