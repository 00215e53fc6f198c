import java.util.*;
import java.io.*;

public class Main {
    enum State { EMPTY, ENEMY, TARGET }

    static class Board {
        final int n, m;
        State[][] cells;

        Board(int n, int m) {
            this.n = n;
            this.m = m;
            cells = new State[n][m];
            for (State[] row : cells) Arrays.fill(row, State.EMPTY);
        }

        Board copy() {
            Board b = new Board(n, m);
            for (int i = 0; i < n; i++) System.arraycopy(cells[i], 0, b.cells[i], 0, m);
            return b;
        }

        void mark(int archer, int d) {
            int minDist = Integer.MAX_VALUE;
            int minR = 0, minC = 0;
            for (int i = n - 1; i >= 0; i--) {
                for (int j = 0; j < m; j++) {
                    if (cells[i][j] == State.EMPTY) continue;
                    int dist = (n - i) + Math.abs(j - archer);
                    if (dist < minDist) {
                        minDist = dist;
                        minR = i;
                        minC = j;
                    }
                }
            }
            if (minDist <= d) cells[minR][minC] = State.TARGET;
        }

        int nextTurn() {
            int removed = 0;
            for (int i = n - 1; i >= 0; i--) {
                for (int j = 0; j < m; j++) {
                    switch (cells[i][j]) {
                        case TARGET:
                            removed++;
                            break;
                        case ENEMY:
                            if (i + 1 < n) cells[i + 1][j] = State.ENEMY;
                            break;
                        default:
                            break;
                    }
                    cells[i][j] = State.EMPTY;
                }
            }
            return removed;
        }
    }

    public void solution() throws Exception {
        Scanner in = new Scanner(new BufferedInputStream(System.in));
        int n = in.nextInt(), m = in.nextInt(), d = in.nextInt();
        Board first = new Board(n, m);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                first.cells[i][j] = in.nextInt() == 1 ? State.ENEMY : State.EMPTY;

        int answer = 0;
        for (int left = 0; left < m; left++) {
            for (int right = m - 1; right > left; right--) {
                for (int mid = left + 1; mid < right; mid++) {
                    Board b = first.copy();
                    int sum = 0;
                    for (int t = 0; t < n; t++) {
                        b.mark(left, d);
                        b.mark(mid, d);
                        b.mark(right, d);
                        sum += b.nextTurn();
                    }
                    answer = Math.max(answer, sum);
                }
            }
        }
        System.out.println(answer);
    }

    public static void main(String[] args) throws Exception {
        new Main().solution();
    }
}
