// Keeps a grid with the archers marked in its castle row; each polls a priority queue for its target.
import java.util.*;

public class Main {
    static int n, m, reach, answer;
    static int[][] board;

    static int play() {
        int[][] grid = new int[n][];
        for (int r = 0; r < n; r++)
            grid[r] = Arrays.copyOf(board[r], m);
        int kills = 0;
        for (int row = n; row > 0; row--) {
            List<int[]> targets = new ArrayList<>();
            for (int archer = 0; archer < m; archer++) {
                if (board[n][archer] != 2)
                    continue;
                PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[2] != b[2] ? a[2] - b[2] : a[1] - b[1]);
                for (int r = 0; r < row; r++)
                    for (int c = 0; c < m; c++)
                        if (grid[r][c] == 1)
                            queue.add(new int[] {r, c, row - r + Math.abs(c - archer)});
                if (!queue.isEmpty() && queue.peek()[2] <= reach)
                    targets.add(queue.poll());
            }
            for (int[] target : targets) {
                kills += grid[target[0]][target[1]];
                grid[target[0]][target[1]] = 0;
            }
        }
        return kills;
    }

    static void place(int count, int start) {
        if (count == 3) {
            answer = Math.max(answer, play());
            return;
        }
        for (int c = start; c < m; c++) {
            board[n][c] = 2;
            place(count + 1, c + 1);
            board[n][c] = 0;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        reach = in.nextInt();
        board = new int[n + 1][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                board[r][c] = in.nextInt();
        place(0, 0);
        System.out.println(answer);
    }
}
