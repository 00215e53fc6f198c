int n;
int m;
int d;
int[][] board;

void main() {
    Scanner in = new Scanner(System.in);
    n = in.nextInt(); m = in.nextInt(); d = in.nextInt();
    board = new int[n][m];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) board[r][c] = in.nextInt();
    int best = 0;
    for (int a = 0; a < m; a++)
        for (int b = a + 1; b < m; b++)
            for (int c = b + 1; c < m; c++) best = Math.max(best, play(new int[] {a, b, c}));
    IO.println(best);
}

int play(int[] archers) {
    int[][] grid = new int[n][];
    for (int r = 0; r < n; r++) grid[r] = board[r].clone();
    int kills = 0;
    for (int wall = n; wall > 0; wall--) {
        List<int[]> targets = new ArrayList<>();
        for (int archer : archers) {
            int[] target = null;
            int nearest = 99;
            for (int c = 0; c < m; c++) {
                for (int r = 0; r < wall; r++) {
                    int far = wall - r + Math.abs(c - archer);
                    if (grid[r][c] == 1 && far < d && far < nearest) {
                        nearest = far;
                        target = new int[] {r, c};
                    }
                }
            }
            if (target != null) targets.add(target);
        }
        for (int[] t : targets) {
            if (grid[t[0]][t[1]] == 1) {
                grid[t[0]][t[1]] = 0;
                kills++;
            }
        }
    }
    return kills;
}
