import java.io.*;
import java.util.*;

public class Main {
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	static StringTokenizer st;
	static int H, W, range, total, best;
	static int[][] A, B, mark;
	static int stamp;
	static final int[] dy = {0, -1, 0, 1};
	static final int[] dx = {-1, 0, 1, 0};

	public static void main(String[] args) throws IOException {
		st = new StringTokenizer(br.readLine());
		H = Integer.parseInt(st.nextToken());
		W = Integer.parseInt(st.nextToken());
		range = Integer.parseInt(st.nextToken());
		A = new int[H + 1][W];
		B = new int[H + 1][W];
		mark = new int[H + 1][W];
		for (int y = 0; y < H; y++) {
			st = new StringTokenizer(br.readLine());
			for (int x = 0; x < W; x++) {
				A[y][x] = Integer.parseInt(st.nextToken());
				total += A[y][x];
			}
		}

		for (int i = 0; i < W; i++) {
			for (int j = i + 1; j < W; j++) {
				for (int k = j + 1; k < W; k++) {
					reset();
					int remain = total, kill = 0;
					while (remain > 0) {
						int[] res = {bfs(i), bfs(j), bfs(k)};
						for (int v : res) {
							if (v < 0 || B[v / 100][v % 100] == 0) continue;
							B[v / 100][v % 100] = 0;
							kill++;
							remain--;
						}
						remain -= march();
					}
					best = Math.max(best, kill);
				}
			}
		}
		System.out.println(best);
	}

	static void reset() {
		for (int y = 0; y < H; y++) B[y] = Arrays.copyOf(A[y], W);
	}

	// 성에 들어온 적의 수를 리턴
	static int march() {
		int out = 0;
		for (int x = 0; x < W; x++) {
			out += B[H - 1][x];
			for (int y = H - 1; y >= 1; y--) B[y][x] = B[y - 1][x];
			B[0][x] = 0;
		}
		return out;
	}

	static int bfs(int sx) {
		stamp++;
		Deque<Integer> dq = new ArrayDeque<>();
		dq.offer(H * 100 + sx);
		while (!dq.isEmpty()) {
			int cur = dq.poll();
			int y = cur / 100, x = cur % 100;
			if (B[y][x] == 1) return cur;
			for (int i = 0; i < 4; i++) {
				int ny = y + dy[i], nx = x + dx[i];
				if (ny < 0 || ny >= H || nx < 0 || nx >= W) continue;
				if (mark[ny][nx] == stamp) continue;
				if (H - ny + Math.abs(nx - sx) > range) continue;
				mark[ny][nx] = stamp;
				dq.push(ny * 100 + nx);
			}
		}
		return -1;
	}
}
