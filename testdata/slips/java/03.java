import java.awt.Point;
import java.io.*;
import java.util.*;

public class Main {

    static int N, M, D;
    static List<Point> enemies = new ArrayList<>();
    static boolean[] selected;
    static int answer = 0;

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        N = Integer.parseInt(s[0]);
        M = Integer.parseInt(s[1]);
        D = Integer.parseInt(s[2]);
        selected = new boolean[M];

        for (int i = 0; i < N; i++) {
            s = br.readLine().split(" ");
            for (int j = 0; j < M; j++) {
                if (s[j].equals("1")) enemies.add(new Point(j, i));
            }
        }
        subset(0, 0);
        System.out.print(answer);
    }

    static void subset(int idx, int cnt) {
        if (cnt == 3) {
            List<Point> list = new ArrayList<>();
            for (Point p : enemies) {
                list.add(p);
            }
            simulation(list);
            return;
        }
        if (idx == M) return;

        selected[idx] = true;
        subset(idx + 1, cnt + 1);
        selected[idx] = false;
        subset(idx + 1, cnt);
    }

    static void simulation(List<Point> list) {
        int count = 0;
        while (list.size() > 0) {
            // 1. 공격 대상 찾기
            Set<Point> set = new HashSet<>();
            for (int x = 0; x < M; x++) {
                if (!selected[x]) continue;
                final int ax = x;
                Collections.sort(list, (a, b) -> {
                    int d1 = getDist(a, ax);
                    int d2 = getDist(b, ax);
                    return d1 != d2 ? d1 - d2 : a.x - b.x;
                });
                if (getDist(list.get(0), x) <= D) set.add(list.get(0));
            }
            // 2. 제거
            count += set.size();
            list.removeAll(set);
            // 3. 이동
            Iterator<Point> it = list.iterator();
            while (it.hasNext()) {
                Point p = it.next();
                p.y++;
                if (p.y >= N) it.remove();
            }
        }
        answer = Math.max(answer, count);
    }

    static int getDist(Point p, int x) {
        return Math.abs(N - p.y) + Math.abs(x - p.x);
    }
}
