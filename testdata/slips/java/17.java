import java.io.*;
import java.util.*;

public class Main {
	static class Node {
		int id, r, c;
		public Node(int id, int r, int c) {
			this.id = id;
			this.r = r;
			this.c = c;
		}
	}

	static int N, M, D, size, answer;
	static List<Node>[] order; // 열마다 적을 우선순위대로 정렬해 둠
	static boolean[] dead;
	static int[] output = new int[3];

	@SuppressWarnings("unchecked")
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		D = Integer.parseInt(st.nextToken());
		List<Node> all = new ArrayList<>();
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < M; j++) {
				if (st.nextToken().charAt(0) == '1') all.add(new Node(size++, i, j));
			}
		}
		dead = new boolean[size];
		order = new ArrayList[M];
		for (int j = 0; j < M; j++) {
			final int col = j;
			order[j] = new ArrayList<>(all);
			order[j].sort(new Comparator<Node>() {
				@Override
				public int compare(Node o1, Node o2) {
					int a = Math.abs(o1.c - col) - o1.r;
					int b = Math.abs(o2.c - col) - o2.r;
					if (a == b) return Integer.compare(o1.c, o2.c);
					return Integer.compare(a, b);
				}
			});
		}
		nCr(0, 0);
		System.out.println(answer);
	}

	static void nCr(int depth, int start) {
		if (depth == 3) {
			solve();
			return;
		}
		for (int i = start; i < M; i++) {
			output[depth] = i;
			nCr(depth + 1, i + 1);
		}
	}

	static void solve() {
		int cnt = 0;
		for (int wall = N; wall > 0; wall--) {
			Queue<Integer> q = new LinkedList<>();
			for (int col : output) {
				for (Node e : order[col]) {
					if (dead[e.id] || e.r > wall) continue;
					if (wall - e.r + Math.abs(e.c - col) <= D) q.add(e.id);
					break;
				}
			}
			while (!q.isEmpty()) {
				int id = q.poll();
				if (!dead[id]) cnt++;
				dead[id] = true;
			}
		}
		answer = Math.max(answer, cnt);
	}
}
