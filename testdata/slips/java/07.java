import java.io.*;
import java.util.*;

public class Main {
	static int N, M, D, res;
	static boolean[][] enemy;
	static int[] archer;
	static StringBuilder sb = new StringBuilder();

	static class Pos {
		int y, x;
		Pos(int y, int x) { this.y = y; this.x = x; }
	}

	public static void main(String[] args) throws NumberFormatException, IOException {
		//System.setIn(new FileInputStream("input.txt"));
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		D = Integer.parseInt(st.nextToken());
		enemy = new boolean[N][M];
		archer = new int[3];
		for (int y = 0; y < N; y++) {
			String line = br.readLine();
			for (int x = 0, idx = 0; x < M; x++, idx += 2) {
				enemy[y][x] = line.charAt(idx) == '1';
			}
		}
		for (int flag = 0; flag < (1 << M); flag++) {
			if (Integer.bitCount(flag) != 3) continue;
			int k = 0;
			for (int x = 0; x < M; x++)
				if ((flag & 1 << x) != 0) archer[k++] = x;
			res = Math.max(res, start());
		}
		sb.append(res);
		System.out.println(sb.toString());
	}

	static int start() {
		boolean[][] killed = new boolean[N][M];
		Stack<Pos> stack = new Stack<>();
		int total = 0;
		for (int turn = 0; turn < N; turn++) {
			int bottom = N - 1 - turn;
			for (int a = 0; a < 3; a++) {
				ArrayDeque<Pos> q = new ArrayDeque<>();
				boolean[][] v = new boolean[N][M];
				q.offer(new Pos(bottom, archer[a]));
				find: for (int level = 1; level <= D; level++) {
					int size = q.size();
					while (size-- > 0) {
						Pos p = q.poll();
						if (v[p.y][p.x]) continue;
						v[p.y][p.x] = true;
						if (enemy[p.y][p.x] && !killed[p.y][p.x]) {
							stack.push(p);
							break;
						}
						if (p.x > 0) q.offer(new Pos(p.y, p.x - 1));
						if (p.y > 0) q.offer(new Pos(p.y - 1, p.x));
						if (p.x < M - 1) q.offer(new Pos(p.y, p.x + 1));
					}
				}
			}
			while (!stack.isEmpty()) {
				Pos p = stack.pop();
				if (killed[p.y][p.x]) continue; // 이미 다른 궁수가 죽임
				killed[p.y][p.x] = true;
				total++;
			}
		}
		return total;
	}
}
