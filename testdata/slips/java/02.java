package algo.day0412;

import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class BOJ_17135_캐슬디펜스 {
	static int n, m, d;
	static int[][] arr, copy;
	static boolean[][] dead;
	static int[] dx = { 0, -1, 0 }; // 좌 상 우
	static int[] dy = { -1, 0, 1 };
	static int result = Integer.MIN_VALUE;

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		m = sc.nextInt();
		d = sc.nextInt();
		arr = new int[n][m];
		copy = new int[n][m];
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				arr[i][j] = sc.nextInt();

		for (int a = 0; a < m - 2; a++) {
			for (int b = a + 1; b < m - 1; b++) {
				for (int c = b + 1; c < m; c++) {
					for (int i = 0; i < n; i++)
						System.arraycopy(arr[i], 0, copy[i], 0, m);
					int sum = 0;
					for (int t = 0; t < n; t++) {
						dead = new boolean[n][m];
						bfs(a);
						bfs(b);
						bfs(c);
						sum += remove();
						down();
					}
					if (result < sum)
						result = sum;
				}
			}
		}
		System.out.println(result);
		sc.close();
	}

	static int remove() {
		int cnt = 0;
		for (int i = 0; i < n; i++)
			for (int j = 0; j < m; j++)
				if (dead[i][j]) {
					copy[i][j] = 0;
					cnt++;
				}
		return cnt;
	}

	// 적 이동
	static void down() {
		for (int i = n - 1; i > 1; i--)
			for (int j = 0; j < m; j++)
				copy[i][j] = copy[i - 1][j];
		for (int j = 0; j < m; j++)
			copy[0][j] = 0;
	}

	static void bfs(int y) {
		Queue<int[]> q = new LinkedList<int[]>();
		boolean[][] visit = new boolean[n][m];
		q.add(new int[] { n - 1, y, 1 });
		visit[n - 1][y] = true;
		while (!q.isEmpty()) {
			int[] p = q.poll();
			if (p[2] > d)
				return;
			if (copy[p[0]][p[1]] == 1) {
				dead[p[0]][p[1]] = true;
				return;
			}
			for (int k = 0; k < 3; k++) {
				int nx = p[0] + dx[k];
				int ny = p[1] + dy[k];
				if (nx < 0 || ny < 0 || nx >= n || ny >= m || visit[nx][ny])
					continue;
				visit[nx][ny] = true;
				q.add(new int[] { nx, ny, p[2] + 1 });
			}
		}
	}
}
