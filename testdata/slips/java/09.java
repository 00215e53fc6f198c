package baekjoon;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
	static int N, M, D, MAX, cnt;
	static int[][] map = new int[16][16];
	static int[][] cmap = new int[16][16];
	static int[][] target = new int[3][3]; // 행, 열, 거리

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		D = Integer.parseInt(st.nextToken());
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < M; j++)
				map[i][j] = Integer.parseInt(st.nextToken());
		}
		setArcher(0, 0);
		System.out.println(MAX);
	}

	// 성 줄(N행)에 궁수를 2로 표시
	static void setArcher(int s, int k) {
		if (k == 3) {
			init();
			for (int i = 0; i < N; i++) {
				attack();
				move();
			}
			MAX = Math.max(MAX, cnt);
			return;
		}
		for (int i = s; i < M; i++) {
			map[N][i] = 2;
			setArcher(i + 1, k + 1);
			map[N][i] = 0;
		}
	}

	static void init() {
		cnt = 0;
		for (int i = 0; i < N; i++)
			for (int j = 0; j < N; j++)
				cmap[i][j] = map[i][j];
	}

	static void attack() {
		int idx = 0;
		for (int a = 0; a < M; a++) {
			if (map[N][a] != 2) continue;
			target[idx][2] = 100;
			for (int j = 0; j < N; j++) {
				for (int i = N - 1; i >= 0; i--) {
					if (cmap[i][j] == 1) {
						int len = N - i + Math.abs(a - j);
						if (len < target[idx][2]) {
							target[idx][0] = i;
							target[idx][1] = j;
							target[idx][2] = len;
						}
						break;
					}
				}
			}
			idx++;
		}
		for (int[] t : target) {
			if (t[2] <= D && cmap[t[0]][t[1]] == 1) {
				cmap[t[0]][t[1]] = 0;
				cnt++;
			}
		}
	}

	static void move() {
		for (int i = N - 2; i >= 0; i--)
			cmap[i + 1] = cmap[i];
		cmap[0] = new int[16];
	}
}
