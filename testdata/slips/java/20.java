import java.io.*;
import java.util.*;

// 17135 캐슬디펜스 / 열마다 스택으로 관리
public class Main {
	static int N, M, D, max = -1;
	static int[][] arr;
	static int[] res = new int[3];
	static ArrayDeque<Integer>[] lane;

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		PrintWriter pw = new PrintWriter(System.out);
		StringTokenizer st = null;

		st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		D = Integer.parseInt(st.nextToken());
		arr = new int[N][M];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < M; j++) arr[i][j] = st.nextToken().charAt(0) - '0';
		}
		comb(0, 0);
		pw.println(max);
		pw.close();
		br.close();
	}

	static void comb(int start, int depth) {
		if (depth == 3) {
			setting();
			int k = 0;
			for (int wall = N; wall > 0; wall--) k += oneTurn(wall);
			if (k > max) max = k;
			return;
		}
		for (int i = start; i < M; i++) {
			res[depth] = depth;
			comb(i + 1, depth + 1);
		}
	}

	static void setting() {
		lane = new ArrayDeque[M];
		for (int j = 0; j < M; j++) {
			lane[j] = new ArrayDeque<>();
			for (int i = 0; i < N; i++) {
				if (arr[i][j] == 1) lane[j].addLast(i);
			}
		}
	}

	static int oneTurn(int wall) {
		int hit = 0;
		for (int a : res) {
			int col = -1, near = D;
			for (int j = M - 1; j >= 0; j--) {
				if (lane[j].isEmpty()) continue;
				int len = wall - lane[j].peekLast() + Math.abs(a - j);
				if (len <= near) {
					near = len;
					col = j;
				}
			}
			if (col >= 0) hit |= 1 << col;
		}
		for (int j = 0; j < M; j++) {
			if ((hit & (1 << j)) > 0) lane[j].pollLast();
			else if (!lane[j].isEmpty() && lane[j].peekLast() == wall - 1) lane[j].pollLast();
		}
		return Integer.bitCount(hit);
	}
}
