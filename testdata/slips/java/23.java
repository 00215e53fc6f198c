import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
	static int n, m, d, count, result;
	static int[][] a;
	static List<Integer> er, ec; // 적의 행, 열
	static boolean[] out;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = Integer.parseInt(sc.next());
		m = Integer.parseInt(sc.next());
		d = Integer.parseInt(sc.next());
		a = new int[n][m];
		for (int i = 0; i < n; i++) {
			for (int j = 0; j < m; j++) {
				a[i][j] = Integer.parseInt(sc.next());
			}
		}
		rec(0, new int[3], 0);
		System.out.printf("%d\n", result);
	}

	static void rec(int k, int[] sel, int idx) {
		if (k == sel.length) {
			er = new ArrayList<>();
			ec = new ArrayList<>();
			for (int i = 0; i < n; i++)
				for (int j = 0; j < m; j++)
					if (a[i][j] == 1) { er.add(i); ec.add(j); }
			count = 0;
			while (er.size() > 0) {
				out = new boolean[er.size()];
				attack(sel);
				update();
			}
			if (count > result) result = count;
			return;
		}
		if (idx >= m) return;
		sel[k] = idx;
		rec(k + 1, sel, idx + 1);
		rec(k, sel, idx + 1);
	}

	static void attack(int[] sel) {
		for (int s : sel) {
			int who = -1, key = 100000;
			for (int i = 0; i < er.size(); i++) {
				int dist = n - er.get(i) + Math.abs(s - ec.get(i));
				if (dist <= d && dist * 100 + ec.get(i) < key) {
					key = dist * 100 + ec.get(i);
					who = i;
				}
			}
			if (who == -1) return; // 사거리 안에 적이 없음
			out[who] = true;
		}
	}

	static void update() {
		for (int i = er.size() - 1; i >= 0; i--) {
			er.set(i, er.get(i) + 1);
			if (out[i]) count++;
			if (out[i] || er.get(i) == n) {
				er.remove(i);
				ec.remove(i);
			}
		}
	}
}
