// Keeps a stack of enemy rows for each column, rebuilt from the input for every game.
import java.util.*;

public class Main {
    static int play(int[][] board, int[] archers, int reach) {
        List<Deque<Integer>> stacks = new ArrayList<>();
        for (int c = 0; c < board[0].length; c++) {
            stacks.add(new ArrayDeque<>());
            for (int r = 0; r < board.length; r++)
                if (board[r][c] == 1)
                    stacks.get(c).push(r);
        }
        int kills = 0;
        for (int castle = board.length; castle > 0; castle--) {
            boolean[] hit = new boolean[stacks.size()];
            for (int archer : archers) {
                int target = -1;
                int nearest = Integer.MAX_VALUE;
                for (int c = 0; c < stacks.size(); c++) {
                    if (stacks.get(c).isEmpty())
                        continue;
                    int distance = castle - stacks.get(c).peek() + Math.abs(c - archer);
                    if (distance < nearest) {
                        nearest = distance;
                        target = c;
                    }
                }
                if (nearest <= reach)
                    hit[target] = true;
            }
            for (int c = 0; c < stacks.size(); c++) {
                Deque<Integer> stack = stacks.get(c);
                if (hit[c]) {
                    stack.pop();
                    kills++;
                }
                if (!stack.isEmpty() && stack.peek() == castle - 1)
                    stack.pop();
            }
        }
        return kills;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int reach = in.nextInt();
        int[][] board = new int[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                board[r][c] = in.nextInt();
        int answer = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++)
                    answer = Math.max(answer, play(board, new int[] {a, b, c}, reach));
        System.out.println(answer);
    }
}
