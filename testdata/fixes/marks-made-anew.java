import java.util.*;

public class Main {
    static int height, width, reach;

    static int[] aim(int[][] field, int wall, int post) {
        Queue<int[]> open = new LinkedList<>();
        open.add(new int[] {wall - 1, post, 1});
        while (!open.isEmpty()) {
            boolean[][] queued = new boolean[height][width];
            int[] at = open.poll();
            if (field[at[0]][at[1]] == 1) return at;
            for (int side = -1; side <= 1 && at[2] < reach; side++) {
                int row = side == 0 ? at[0] - 1 : at[0], column = at[1] + side;
                if (row < 0 || column < 0 || column >= width || queued[row][column]) continue;
                queued[row][column] = true;
                open.add(new int[] {row, column, at[2] + 1});
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        height = in.nextInt();
        width = in.nextInt();
        reach = in.nextInt();
        int[][] start = new int[height][width];
        for (int[] row : start) for (int c = 0; c < width; c++) row[c] = in.nextInt();
        int best = 0;
        for (int x = 0; x < width; x++)
            for (int y = x + 1; y < width; y++)
                for (int z = y + 1; z < width; z++) {
                    int[][] field = new int[height][];
                    for (int r = 0; r < height; r++) field[r] = start[r].clone();
                    int kills = 0;
                    for (int wall = height; wall > 0; wall--) {
                        int[][] targets = {aim(field, wall, x), aim(field, wall, y), aim(field, wall, z)};
                        for (int[] target : targets) {
                            if (target == null) continue;
                            kills += field[target[0]][target[1]];
                            field[target[0]][target[1]] = 0;
                        }
                    }
                    best = Math.max(best, kills);
                }
        System.out.println(best);
    }
}
