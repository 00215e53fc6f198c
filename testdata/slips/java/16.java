import java.util.ArrayList;
import java.util.Scanner;

class Main {
    static int N;
    static int M;
    static int D;
    static int[][] board;
    static ArrayList<int[]> cases = new ArrayList<int[]>();

    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        N = s.nextInt();
        M = s.nextInt();
        D = s.nextInt();
        board = new int[N][M];
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                board[i][j] = s.nextInt();
            }
        }
        for (int i = 0; i < M; i++) {
            for (int j = 0; j < M; j++) {
                for (int k = 0; k < M; k++) {
                    if (i < j && j < k) {
                        int[] one = {i, j, k};
                        cases.add(one);
                    }
                }
            }
        }

        int max = 0;
        for (int c = 0; c < cases.size(); c++) {
            int[][] now = new int[N][M];
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < M; j++) {
                    now[i][j] = board[i][j];
                }
            }
            int count = 0;
            for (int t = 0; t < N; t++) {
                int[] e1 = find(now, cases.get(c)[0]);
                int[] e2 = find(now, cases.get(c)[1]);
                int[] e3 = find(now, cases.get(c)[2]);
                if (e1[0] != -1 && now[e1[0]][e1[1]] == 1) {
                    now[e1[0]][e1[1]] = 0;
                    count++;
                }
                if (e2[0] != -1 && now[e2[0]][e2[1]] == 1) {
                    now[e2[0]][e2[1]] = 0;
                    count++;
                }
                if (e3[0] != -1 && now[e3[0]][e3[1]] == 1) {
                    now[e3[0]][e3[1]] = 0;
                    count++;
                }
                int[][] next = new int[N][M];
                for (int i = 1; i < N; i++) {
                    for (int j = 0; j < M; j++) {
                        next[i][j] = now[i - 1][j];
                    }
                }
                now = next;
            }
            //System.out.println(c + "번째 : " + count);
            if (count > max) {
                max = count;
            }
        }
        System.out.println(max);
    }

    public static int[] find(int[][] now, int a) {
        int[] result = {-1, -1};
        for (int k = 1; k < D; k++) {
            for (int j = 0; j < M; j++) {
                for (int i = 0; i < N; i++) {
                    if (now[i][j] == 1 && Math.abs(N - i) + Math.abs(a - j) == k) {
                        result[0] = i;
                        result[1] = j;
                        return result;
                    }
                }
            }
        }
        return result;
    }
}
