import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.StringTokenizer;

/**
 * 백준 17135 캐슬 디펜스
 * 넥퍼로 조합 + 시뮬레이션
 */
public class Solution {
	private static int N, M, D;
	private static char[][] origin, board;

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(in.readLine(), " ");
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		D = Integer.parseInt(st.nextToken());
		origin = new char[N][];
		for (int i = 0; i < N; i++) {
			origin[i] = in.readLine().replace(" ", "").toCharArray();
		}

		int[] p = new int[N];
		int cnt = 0;
		while (++cnt <= 3) p[p.length - cnt] = 1;

		int best = 0;
		do {
			board = new char[N][];
			for (int i = 0; i < N; i++) board[i] = Arrays.copyOf(origin[i], M);
			int killed = 0;
			for (int castle = N; castle >= 1; castle--) {
				for (int i = 0; i < p.length; i++) {
					if (p[i] == 1) aim(castle, i);
				}
				for (int i = 0; i < castle; i++) {
					for (int j = 0; j < M; j++) {
						if (board[i][j] == 'X') {
							board[i][j] = '0';
							++killed;
						}
					}
				}
			}
			best = Math.max(best, killed);
		} while (np(p));
		System.out.println(best);
	}

	private static void aim(int r, int c) {
		for (int d = 1; d <= D; d++) {
			for (int dc = -d + 1; dc < d; dc++) {
				int nr = r - (d - Math.abs(dc));
				int nc = c + dc;
				if (nr < 0 || nc < 0 || nc >= M) continue;
				if (board[nr][nc] != '0') {
					board[nr][nc] = 'X';
					return;
				}
			}
		}
	}

	private static boolean np(int[] p) {
		int last = p.length - 1;
		int i = last;
		while (i > 0 && p[i - 1] >= p[i]) --i;
		if (i == 0) return false;
		int j = last;
		while (p[i - 1] >= p[j]) --j;
		swap(p, i - 1, j);
		int k = last;
		while (i < k) swap(p, i++, k--);
		return true;
	}

	private static void swap(int[] p, int a, int b) {
		int tmp = p[a];
		p[a] = p[b];
		p[b] = tmp;
	}
}
