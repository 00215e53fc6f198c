// Right, but the class and its nested class have Korean names.
import java.util.*;

public class 캐슬디펜스 {
    static class 적 {
        int r, c;

        적(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static int N, M, D;
    static List<캐슬디펜스.적> origin = new ArrayList<>();

    static int play(int... archers) {
        List<적> alive = new ArrayList<>(origin);
        int kill = 0;
        for (int row = N; row > 0; row--) {
            Set<적> dead = new HashSet<>();
            for (int col : archers) {
                적 best = null;
                int min = D + 1;
                for (적 e : alive) {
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
                if (sc.nextInt() == 1) origin.add(new 적(r, c));
        int answer = 0;
        for (int a = 0; a < M; a++)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++) answer = Math.max(answer, play(a, b, c));
        System.out.println(answer);
    }
}
