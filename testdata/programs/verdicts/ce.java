// Does not compile: an int is used as a condition.
import java.util.Scanner;

public class Main {
    static int N, M, D;
    static int[] map;

    static int aim(int[] board, int row, int col) {
        for (int dist = 1; dist <= D; dist++)
            for (int c = 0; c < M; c++) {
                int r = row - dist + Math.abs(c - col);
                if (r >= 0 && r < row && board[r * M + c]) return r * M + c;
            }
        return -1;
    }

    static int play(int a, int b, int c) {
        int[] board = map.clone();
        int kill = 0;
        for (int row = N; row > 0; row--) {
            int[] targets = {aim(board, row, a), aim(board, row, b), aim(board, row, c)};
            for (int t : targets) {
                if (t < 0 || board[t] == 0) continue;
                board[t] = 0;
                kill++;
            }
        }
        return kill;
    }

    static int solve(Scanner sc) {
        N = sc.nextInt();
        M = sc.nextInt();
        D = sc.nextInt();
        map = new int[N * M];
        for (int i = 0; i < N * M; i++) map[i] = sc.nextInt();
        int answer = 0;
        for (int a = 0; a < M; a++)
            for (int b = a + 1; b < M; b++)
                for (int c = b + 1; c < M; c++) answer = Math.max(answer, play(a, b, c));
        return answer;
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in)));
    }
}
