import java.io.*;
import java.util.*;

class Monster {
    int x;
    int y;
    boolean hit;

    Monster(int x, int y) {
        this.x = x;
        this.y = y;
    }
}

public class Main {
    static int n, m, range;
    static int[][] grid;
    static int maxKill;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = stoi(st.nextToken());
        m = stoi(st.nextToken());
        range = stoi(st.nextToken());
        grid = new int[n][m];
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < m; j++) grid[i][j] = stoi(st.nextToken());
        }
        place(new ArrayList<Integer>(), 0);
        bw.write(maxKill + "\n");
        bw.flush();
        bw.close();
    }

    static int stoi(String s) { return Integer.parseInt(s); }

    static void place(ArrayList<Integer> archers, int from) {
        if (archers.size() == 3) {
            defense(archers);
            return;
        }
        for (int i = from; i < m; i++) {
            archers.add(i);
            place(archers, i + 1);
            archers.remove(archers.size() - 1);
        }
    }

    static void defense(ArrayList<Integer> archers) {
        ArrayList<Monster> monsters = new ArrayList<>();
        for (int j = 0; j < m; j++)
            for (int i = 0; i < n; i++)
                if (grid[i][j] == 1) monsters.add(new Monster(i, j));

        int kill = 0;
        while (!monsters.isEmpty()) {
            for (int a : archers) {
                int idx = -1;
                int min = 987654321;
                for (int i = 0; i < monsters.size(); i++) {
                    Monster cur = monsters.get(i);
                    int dist = n - cur.x + Math.abs(a - cur.y);
                    if (dist <= range && dist < min) {
                        min = dist;
                        idx = i;
                    }
                }
                if (idx != -1) monsters.get(idx).hit = true;
            }
            // 맞았거나 성에 도착한 적은 지우고 나머지는 전진
            for (int i = 0; i < monsters.size(); i++) {
                Monster cur = monsters.get(i);
                if (cur.hit) kill++;
                if (cur.hit || cur.x == n - 1) {
                    monsters.remove(i);
                } else {
                    cur.x++;
                }
            }
        }
        if (kill > maxKill) maxKill = kill;
    }
}
