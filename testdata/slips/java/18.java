package 시뮬레이션;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.StringTokenizer;

public class 캐슬디펜스 {
	static int N, M, D;
	static int[][] map;
	static int[][] saveMap;
	static boolean[] isSelected;
	static int killCnt, maxKill;
	static int testCnt = 0;

	static class Dot {
		int x, y, dist;

		Dot(int x, int y, int dist) {
			this.x = x;
			this.y = y;
			this.dist = dist;
		}
	}

	static Comparator<Dot> comp = new Comparator<Dot>() {
		public int compare(Dot a, Dot b) {
			if (a.dist < b.dist) return -1;
			else if (a.dist > b.dist) return 1;
			else {
				if (a.y < b.y) return -1;
				else if (a.y > b.y) return 1;
				return 0;
			}
		}
	};

	public static void main(String[] args) throws IOException {
		BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(bf.readLine());
		N = Integer.valueOf(st.nextToken());
		M = Integer.valueOf(st.nextToken());
		D = Integer.valueOf(st.nextToken());
		map = new int[N + 2][M + 2];
		saveMap = new int[N + 2][M + 2];
		isSelected = new boolean[M + 1];

		for (int i = 1; i <= N; i++) {
			st = new StringTokenizer(bf.readLine());
			int j = 1;
			while (st.hasMoreTokens()) {
				saveMap[i][j++] = Integer.valueOf(st.nextToken());
			}
		}

		powerSet(1);
		System.out.println(maxKill);
	}

	// 부분집합 중에서 크기가 3인 것만
	static void powerSet(int idx) {
		if (idx > M) {
			int c = 0;
			for (boolean b : isSelected) if (b) c++;
			if (c != 3) return;

			testCnt++;
			load();
			killCnt = 0;
			for (int t = 1; t <= N; t++) {
				shoot();
				enemyMove();
//                debug();
			}
			maxKill = Math.max(maxKill, killCnt);
			return;
		}
		isSelected[idx] = true;
		powerSet(idx + 1);
		isSelected[idx] = false;
		powerSet(idx + 1);
	}

	static void load() {
		for (int i = 1; i <= N; i++) {
			for (int j = 1; j <= M; j++) {
				map[i][j] = saveMap[i][j];
			}
		}
	}

	static void shoot() {
		ArrayList<Dot> die = new ArrayList<>();
		for (int a = 1; a <= M; a++) {
			if (isSelected[a] == false) continue;
			ArrayList<Dot> can = new ArrayList<>();
			for (int i = 1; i <= N; i++) {
				for (int j = 1; j <= M; j++) {
					int dist = Math.abs(N + 1 - i) + Math.abs(a - j);
					if (map[i][j] == 1 && dist <= D) can.add(new Dot(i, j, dist));
				}
			}
			if (can.size() == 0) continue;
			Collections.sort(can, comp);
			die.add(can.get(0));
		}
		for (int i = 0; i < die.size(); i++) {
			Dot d = die.get(i);
			if (map[d.x][d.y] != 0) killCnt++;
			map[d.x][d.y] = 0;
		}
	}

	static void enemyMove() {
		int[][] moved = new int[N + 2][M + 2];
		for (int i = 1; i <= N; i++) {
			for (int j = 1; j <= M; j++) {
				moved[i][j] = map[i + 1][j];
			}
		}
		map = moved;
	}

	static void debug() {
		System.out.println("==== " + testCnt + " ====");
		for (int i = 1; i <= N; i++) {
			for (int j = 1; j <= M; j++) {
				System.out.print(map[i][j] + " ");
			}
			System.out.println();
		}
	}
}
