import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

public class Main {

    private static final int ARCHER_COUNT = 3;
    private static final int ENEMY = 1;
    private static final int BLANK = 0;

    private static int rowSize;
    private static int colSize;
    private static int attackRange;
    private static int[][] initialBoard;

    public static void main(String[] args) throws IOException {
        init();
        System.out.println(findMax(new ArrayDeque<>(), 0));
    }

    private static void init() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokenizer = new StringTokenizer(reader.readLine());
        rowSize = Integer.parseInt(tokenizer.nextToken());
        colSize = Integer.parseInt(tokenizer.nextToken());
        attackRange = Integer.parseInt(tokenizer.nextToken());
        initialBoard = new int[rowSize][colSize];
        for (int row = 0; row < rowSize; row++) {
            tokenizer = new StringTokenizer(reader.readLine());
            for (int col = 0; col < colSize; col++) {
                initialBoard[row][col] = Integer.parseInt(tokenizer.nextToken());
            }
        }
    }

    private static int findMax(Deque<Integer> archers, int next) {
        if (archers.size() == ARCHER_COUNT) {
            return playGame(archers);
        }
        int max = 0;
        for (int col = next; col < colSize; col++) {
            archers.addLast(col);
            max = Math.max(max, findMax(archers, col + 1));
            archers.removeLast();
        }
        return max;
    }

    private static int playGame(Deque<Integer> archers) {
        int[][] board = new int[rowSize][];
        for (int row = 0; row < rowSize; row++) {
            board[row] = initialBoard[row].clone();
        }
        int killCount = 0;
        for (int castleRow = rowSize; castleRow > 0; castleRow--) {
            Set<Position> targets = new HashSet<>();
            for (int col : archers) {
                findTarget(board, new Position(castleRow, col)).ifPresent(targets::add);
            }
            targets.forEach(target -> board[target.row][target.col] = BLANK);
            killCount += targets.size();
        }
        return killCount;
    }

    private static Optional<Position> findTarget(int[][] board, Position archer) {
        Position result = null;
        for (int col = 0; col < colSize; col++) {
            for (int row = 0; row < archer.row; row++) {
                Position position = new Position(row, col);
                if (board[row][col] != ENEMY || archer.distance(position) > attackRange) {
                    continue;
                }
                if (result == null || archer.distance(position) < archer.distance(result)) {
                    result = position;
                }
            }
        }
        return Optional.ofNullable(result);
    }

    private static class Position {
        private final int row;
        private final int col;

        Position(int row, int col) {
            this.row = row;
            this.col = col;
        }

        int distance(Position other) {
            return Math.abs(row - other.row) + Math.abs(col - other.col);
        }

        @Override
        public int hashCode() {
            return Objects.hash(row, col);
        }
    }
}
