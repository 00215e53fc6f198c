import java.util.*;

public class Main {

    static class Archer {
        int col;
        Cell target;

        Archer(int col) {
            this.col = col;
        }

        void aim(Cell[][] field, int limit) {
            target = null;
            int best = limit;
            for (Cell[] row : field) {
                for (Cell cell : row) {
                    if (!cell.enemy) continue;
                    int dist = field.length - cell.row + Math.abs(col - cell.col);
                    if (dist > best) continue;
                    if (target == null || dist < best || cell.col < target.col) {
                        target = cell;
                        best = dist;
                    }
                }
            }
        }
    }

    static class Cell {
        int row, col;
        boolean enemy;

        Cell(int row, int col, boolean enemy) {
            this.row = row;
            this.col = col;
            this.enemy = enemy;
        }
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int height = scan.nextInt();
        int width = scan.nextInt();
        int limit = scan.nextInt();
        int[][] input = new int[height][width];
        for (int i = 0; i < height * width; i++) {
            input[i / width][i % width] = scan.nextInt();
        }

        List<Integer> scores = new ArrayList<>();
        for (int i = 0; i < width; i++)
            for (int j = 0; j < i; j++)
                for (int k = 0; k < j; k++)
                    scores.add(run(input, limit, new Archer(i), new Archer(j), new Archer(k)));
        System.out.println(Collections.max(scores));
    }

    private static int run(int[][] input, int limit, Archer... archers) {
        int height = input.length, width = input[0].length;
        Cell[][] field = new Cell[height][width];
        for (int i = 0; i < height; i++)
            for (int j = 0; j < width; j++)
                field[i][j] = new Cell(i, j, input[i][j] == 1);

        int score = 0;
        for (int time = 0; time < height; time++) {
            for (Archer archer : archers) archer.aim(field, limit);
            for (Archer archer : archers) {
                if (archer.target.enemy) {
                    archer.target.enemy = false;
                    score += 1;
                }
            }
            for (int i = height - 1; i >= 0; i--) {
                for (int j = 0; j < width; j++) {
                    field[i][j].enemy = i > 0 && field[i - 1][j].enemy;
                }
            }
        }
        return score;
    }
}
