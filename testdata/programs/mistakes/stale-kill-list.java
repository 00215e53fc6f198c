// Wrong: the list of target cells is never emptied during a game.
import java.util.*;

public class Main {
    static int N, M, D;
    static int[][] input;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        input = new int[N][M];
        for (int i = 0; i < N; i++)
            for (int j = 0; j < M; j++) input[i][j] = sc.nextInt();
        int result = 0;
        for (int a = 0; a < M; a++)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++) result = Math.max(result, game(a, b, c));
        System.out.println(result);
    }

    static int game(int... archers) {
        int[][] map = new int[N][];
        for (int i = 0; i < N; i++) map[i] = Arrays.copyOf(input[i], M);
        List<int[]> killList = new ArrayList<>();
        int count = 0;
        for (int turn = 0; turn < N; turn++) {
            for (int a : archers) {
                int min = D + 1;
                int[] target = null;
                for (int c = 0; c < M; c++)
                    for (int r = 0; r < N; r++) {
                        int dist = N - r + Math.abs(c - a);
                        if (map[r][c] == 1 && dist < min) {
                            min = dist;
                            target = new int[] {r, c};
                        }
                    }
                if (target != null) killList.add(target);
            }
            for (int[] p : killList) {
                if (map[p[0]][p[1]] == 1) count++;
                map[p[0]][p[1]] = 0;
            }
            for (int r = N - 1; r > 0; r--) map[r] = map[r - 1];
            map[0] = new int[M];
        }
        return count;
    }
}
