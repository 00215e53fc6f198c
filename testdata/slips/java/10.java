import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedList;
import java.util.List;
import java.util.Queue;

/*
 * 메모리 : 45,120kb  시간 : 260ms
 * 궁수 세 명을 큐에 한꺼번에 넣고 bfs
 */
public class Main_17135 {
	static class Arrow {
		int who, r, c, len;

		Arrow(int who, int r, int c, int len) {
			this.who = who;
			this.r = r;
			this.c = c;
			this.len = len;
		}
	}

	static int N, M, D, Ans;
	static int[][] src;
	static int[][] deltas = { { 0, -1 }, { -1, 0 }, { 0, 1 } };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int[] head = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
		N = head[0];
		M = head[1];
		D = head[2];
		src = new int[N][];
		for (int r = 0; r < N; r++) {
			src[r] = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
		}
		makeCombination(3, new int[3], 0);
		System.out.println(Ans);
	}

	static void makeCombination(int toChoose, int[] choosed, int startIdx) {
		if (toChoose == 0) {
			int[][] map = Arrays.stream(src).map(int[]::clone).toArray(int[][]::new);
			int sum = 0;
			for (int r = N - 1; r >= 0; r--) {
				sum += volley(map, r, choosed);
			}
			Ans = Math.max(Ans, sum);
			return;
		}
		for (int i = startIdx; i < M; i++) {
			choosed[choosed.length - toChoose] = i;
			makeCombination(toChoose - 1, choosed, i + 1);
		}
	}

	static int volley(int[][] map, int row, int[] choosed) {
		Queue<Arrow> queue = new LinkedList<>();
		boolean[][][] visited = new boolean[3][N][M];
		boolean[] done = new boolean[3];
		List<Arrow> hits = new ArrayList<>();
		for (int i = 0; i < 3; i++) {
			queue.offer(new Arrow(i, row, choosed[i], 1));
		}
		while (!queue.isEmpty()) {
			Arrow now = queue.poll();
			if (done[now.who] || now.len > D) continue;
			if (map[now.r][now.c] == 1) {
				done[now.who] = true;
				hits.add(now);
				continue;
			}
			for (int d = 0; d < deltas.length; d++) {
				int nr = now.r + deltas[d][0];
				int nc = now.c + deltas[d][1];
				if (isOut(nr, nc) || visited[now.who][nr][nc]) continue;
				visited[now.who][nr][nc] = true;
				queue.offer(new Arrow(now.who, nr, nc, now.len + 1));
			}
		}
		int cnt = 0;
		for (Arrow a : hits) {
			cnt += map[a.r][a.c];
			map[a.r][a.c] = 0;
		}
		return cnt;
	}

	static boolean isOut(int r, int c) {
		return r < 0 || r >= N || c < 0 && c >= M;
	}
}
