// Keeps each row as an integer bit mask in a static array that is shifted down each turn.
import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int n, m, reach;
    static int[] board, rows, shot;

    static void shoot(int archer) {
        for (int distance = 1; distance <= reach; distance++)
            for (int c = 0; c < m; c++) {
                int r = n + 1 - distance + Math.abs(c - archer);
                if (r >= 1 && r <= n && (rows[r] & (1 << c)) != 0) {
                    shot[r] |= 1 << c;
                    return;
                }
            }
    }

    static int play(int[] archers) {
        rows = board.clone();
        int kills = 0;
        for (int turn = 0; turn < n; turn++) {
            shot = new int[n + 1];
            for (int archer : archers)
                shoot(archer);
            for (int r = n; r >= 1; r--) {
                kills += Integer.bitCount(shot[r]);
                rows[r] = rows[r - 1] & ~shot[r - 1];
            }
        }
        return kills;
    }

    static int choose(int[] archers, int count, int start) {
        if (count == 3)
            return play(archers);
        int best = 0;
        for (int c = start; c < m; c++) {
            archers[count] = c;
            best = Math.max(best, choose(archers, count + 1, c + 1));
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tokens = new StringTokenizer(reader.readLine());
        n = Integer.parseInt(tokens.nextToken());
        m = Integer.parseInt(tokens.nextToken());
        reach = Integer.parseInt(tokens.nextToken());
        board = new int[n + 1];
        for (int r = 1; r <= n; r++) {
            tokens = new StringTokenizer(reader.readLine());
            for (int c = 0; c < m; c++)
                board[r] |= Integer.parseInt(tokens.nextToken()) << c;
        }
        System.out.println(choose(new int[3], 0, 0));
    }
}
