// Wrong: the combination runs over N columns instead of M.
import java.util.Scanner;

public class Main {
    static int N, M, D, max;
    static int[][] map;
    static int[] selected = new int[3];

    static void combination(int idx, int start) {
        if (idx == 3) {
            simulate();
            return;
        }
        for (int i = start; i < N; i++) {
            selected[idx] = i;
            combination(idx + 1, i + 1);
        }
    }

    static void simulate() {
        int[][] diedAt = new int[N][M];
        int count = 0;
        for (int line = N; line > 0; line--) {
            for (int col : selected) {
                int minD = D + 1, minR = -1, minC = -1;
                for (int c = 0; c < M; c++) {
                    for (int r = 0; r < line; r++) {
                        if (map[r][c] == 0 || diedAt[r][c] > line) continue;
                        int dist = line - r + Math.abs(col - c);
                        if (dist < minD) {
                            minD = dist;
                            minR = r;
                            minC = c;
                        }
                    }
                }
                if (minR != -1 && diedAt[minR][minC] == 0) {
                    diedAt[minR][minC] = line;
                    count++;
                }
            }
        }
        max = Math.max(max, count);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        map = new int[N][M];
        for (int r = 0; r < N; r++)
            for (int c = 0; c < M; c++) map[r][c] = sc.nextInt();
        combination(0, 0);
        System.out.println(max);
    }
}
