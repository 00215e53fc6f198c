import java.io.*;
import java.util.*;

public class Main {
    static int n, m, d;
    static List<List<Integer>> map = new ArrayList<>();
    static int[] dr = {-1, 0, 0};
    static int[] dc = {0, 1, -1};

    public static void main(String[] args) throws IOException {
        var br = new BufferedReader(new InputStreamReader(System.in));
        var st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        d = Integer.parseInt(st.nextToken());
        for (int i = 0; i < n; i++) {
            st = new StringTokenizer(br.readLine());
            map.add(new ArrayList<>());
            for (int j = 0; j < m; j++) map.get(i).add(Integer.parseInt(st.nextToken()));
        }
        System.out.println(dfs("", 0));
    }

    static int dfs(String picked, int start) {
        if (picked.length() == 3) return simulate(picked);
        int ret = 0;
        for (int i = start; i < m; i++) {
            ret = Math.max(ret, dfs(picked + (char) ('a' + i), i + 1));
        }
        return ret;
    }

    static int simulate(String picked) {
        List<List<Integer>> cur = new ArrayList<>();
        for (var row : map) cur.add(new ArrayList<>(row));

        int cnt = 0;
        while (!cur.isEmpty()) {
            Map<String, int[]> targets = new HashMap<>();
            for (char ch : picked.toCharArray()) {
                int[] t = search(cur, ch - 'a');
                if (t != null) targets.put(t[0] + "," + t[1], t);
            }
            for (int[] t : targets.values()) {
                cur.get(t[0]).set(t[1], 0);
                cnt++;
            }
            cur.remove(cur.size() - 1); // 마지막 줄 삭제 = 한 칸 전진
        }
        return cnt;
    }

    static int[] search(List<List<Integer>> cur, int col) {
        PriorityQueue<int[]> pq = new PriorityQueue<>((o1, o2) -> o1[2] == o2[2] ? o1[1] - o2[1] : o1[2] - o2[2]);
        boolean[][] visited = new boolean[n][m];
        pq.add(new int[]{cur.size() - 1, col, 0});
        while (!pq.isEmpty()) {
            int[] now = pq.poll();
            int r = now[0], c = now[1];
            if (now[2] > d) break;
            if (visited[r][c]) continue;
            visited[r][c] = true;
            if (cur.get(r).get(c) == 1) return now;
            for (int i = 0; i < 3; i++) {
                int nr = r + dr[i], nc = c + dc[i];
                if (0 <= nr && 0 <= nc && nc < m) pq.add(new int[]{nr, nc, now[2] + 1});
            }
        }
        return null;
    }
}
