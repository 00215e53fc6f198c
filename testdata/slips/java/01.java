import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
	static class Enemy implements Comparable<Enemy> {
		int r, c, d;

		public Enemy(int r, int c, int d) {
			super();
			this.r = r;
			this.c = c;
			this.d = d;
		}

		@Override
		public int compareTo(Enemy o) {
			if (this.d == o.d) {
				return o.c - this.c;
			}
			return this.d - o.d;
		}

		@Override
		public String toString() {
			return "Enemy [r=" + r + ", c=" + c + ", d=" + d + "]";
		}
	}

	static int N, M, D, max;
	static int[][] map;
	static int[] numbers = new int[3];

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		D = Integer.parseInt(st.nextToken());
		map = new int[N][M];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < M; j++) {
				map[i][j] = Integer.parseInt(st.nextToken());
			}
		} // 입력 끝
		comb(0, 0);
		System.out.println(max);
	}

	private static void comb(int cnt, int start) {
		if (cnt == 3) {
//            System.out.println(Arrays.toString(numbers));
			max = Math.max(max, game());
			return;
		}
		for (int i = start; i < M; i++) {
			numbers[cnt] = i;
			comb(cnt + 1, i + 1);
		}
	}

	private static int game() {
		int[][] temp = new int[N][M];
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) {
				temp[i][j] = map[i][j];
			}
		}
		int kill = 0;
		for (int line = N; line > 0; line--) { // 궁수가 한 칸씩 올라간다
			ArrayList<Enemy> list = new ArrayList<>();
			for (int k = 0; k < 3; k++) {
				PriorityQueue<Enemy> pq = new PriorityQueue<>();
				for (int i = 0; i < line; i++) {
					for (int j = 0; j < M; j++) {
						if (temp[i][j] == 0) continue;
						int dist = Math.abs(line - i) + Math.abs(numbers[k] - j);
						if (dist <= D) pq.offer(new Enemy(i, j, dist));
					}
				}
				if (!pq.isEmpty()) list.add(pq.poll());
			}
			for (Enemy e : list) {
				if (temp[e.r][e.c] == 1) {
					temp[e.r][e.c] = 0;
					kill++;
				}
			}
		}
		return kill;
	}
}
