import java.io.*;
import java.util.*;
import java.util.stream.*;

public class Main {
    static FastReader fr = new FastReader();
    static int N, M, D;
    static TreeSet<Integer> start = new TreeSet<>();

    static void input() {
        N = fr.nextInt();
        M = fr.nextInt();
        D = fr.nextInt();
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < M; j++) {
                int v = fr.nextInt();
                if (v == 1) start.add(i * N + j);
            }
        }
    }

    static int dist(int id, int col) {
        return (N - id / M) + Math.abs(id % M - col);
    }

    static int calc(List<Integer> cols) {
        Set<Integer> now = new HashSet<>(start);
        int ret = 0;
        for (int t = 0; t < N; t++) {
            Set<Integer> shot = new HashSet<>();
            for (int col : cols) {
                now.stream()
                        .filter(id -> dist(id, col) <= D)
                        .min(Comparator.<Integer>comparingInt(id -> dist(id, col)).thenComparingInt(id -> id % M))
                        .ifPresent(shot::add);
            }
            ret += shot.size();
            Set<Integer> next = new HashSet<>();
            for (int id : now) {
                if (shot.contains(id)) continue;
                if (id + M < N * M) next.add(id + M);
            }
            now = next;
        }
        return ret;
    }

    static void pro() {
        int ans = 0;
        for (int i = 0; i < M; i++)
            for (int j = i + 1; j < M; j++)
                for (int k = j + 1; k < M; k++)
                    ans = Math.max(ans, calc(Arrays.asList(i, j, k)));
        System.out.println(ans);
    }

    public static void main(String[] args) {
        input();
        pro();
    }

    static class FastReader {
        BufferedReader br;
        StringTokenizer st;

        public FastReader() {
            br = new BufferedReader(new InputStreamReader(System.in));
        }

        String next() {
            while (st == null || !st.hasMoreElements()) {
                try {
                    st = new StringTokenizer(br.readLine());
                } catch (IOException e) {
                    e.printStackTrace();
                }
            }
            return st.nextToken();
        }

        int nextInt() {
            return Integer.parseInt(next());
        }

        long nextLong() {
            return Long.parseLong(next());
        }
    }
}
