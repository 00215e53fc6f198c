package com.ssafy.hw;

import java.util.Scanner;

public class CastleDefense {

	static int N, M, D;
	static int[][] map, when;
	static int[] pick;
	static int maxCnt;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);

		N = sc.nextInt(); // 행
		M = sc.nextInt(); // 열
		D = sc.nextInt(); // 사거리

		map = new int[N][M];
		pick = new int[3];

		for (int i = 0; i < N; i++) {
			for (int j = 0; j < M; j++) {
				map[i][j] = sc.nextInt();
			}
		}

		combination(0, 0);
		System.out.println(maxCnt);
	}// end of main

	public static void combination(int idx, int sidx) {
		// 기저조건
		if (sidx == 3) {
			fight();
		}
		// 재귀부분
		for (int i = idx; i < M; i++) {
			pick[sidx] = i;
			combination(i + 1, sidx + 1);
		}
	}

	// when[r][c] : 그 적이 죽은 턴 (0이면 살아있음)
	public static void fight() {
		when = new int[N][M];
		int cnt = 0;

		for (int turn = 1; turn <= N; turn++) {
			int myRow = N - turn + 1;
			for (int p = 0; p < 3; p++) {
				boolean flag = false;
				for (int d = 1; d <= D && !flag; d++) {
					for (int c = pick[p] - d + 1; c <= pick[p] + d - 1; c++) {
						int r = myRow - d + Math.abs(c - pick[p]);
						if (c < 0 || c >= M || r < 0)
							continue;
						if (map[r][c] == 0)
							continue;
						if (when[r][c] == 0) {
							when[r][c] = turn;
							cnt++;
							flag = true;
							break;
						} else if (when[r][c] == turn) { // 같은 턴에 같이 쏨
							flag = true;
							break;
						}
					}
				}
			}
		}

		if (cnt > maxCnt)
			maxCnt = cnt;
	}
}// end of class
