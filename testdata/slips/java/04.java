import java.util.Scanner;

public class Main {
	static int R, C, D, ans;
	static int map[][];

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		R = sc.nextInt(); C = sc.nextInt(); D = sc.nextInt();
		map = new int[R+2][C+1];
		for(int r=1; r<=R; r++) {
			for(int c=1; c<=C; c++) {
				map[r][c] = sc.nextInt();
			}
		}
		go(1, 0, new int[3]);
		System.out.println(ans);
	}

	static void go(int at, int depth, int[] sel) {
		if(depth==3) {
			int[][] t = new int[R+2][];
			for(int r=0; r<R+2; r++) t[r] = map[r].clone();
			int res = play(t, sel);
			ans = res>ans ? res : ans;
			return;
		}
		for(int c=at; c<=C; c++) {
			sel[depth] = c;
			go(c+1, depth+1, sel);
		}
	}

	static int play(int[][] t, int[] sel) {
		int score = 0;
		while(!isEnd(t)) {
			int[] tr = new int[3];
			int[] tc = new int[3];
			int min = D+1;
			for(int a=0; a<3; a++) {
				//왼쪽 열부터 보면 같은 거리일 때 왼쪽이 남는다
				for(int c=1; c<=C; c++) {
					for(int r=R; r>=1; r--) {
						if(t[r][c]!=1) continue;
						int dis = (R+1-r) + Math.abs(sel[a]-c);
						if(dis<min) {
							min = dis;
							tr[a] = r;
							tc[a] = c;
						}
					}
				}
			}
			for(int a=0; a<3; a++) {
				if(t[tr[a]][tc[a]]==1) score++;
				t[tr[a]][tc[a]] = 0;
			}
			for(int r=R; r>=1; r--) {
				for(int c=1; c<=C; c++) t[r][c] = t[r-1][c];
			}
			//print(t);
		}
		return score;
	}

	static boolean isEnd(int[][] t) {
		for(int r=1; r<=R; r++)
			for(int c=1; c<=C; c++)
				if(t[r][c]==1) return false;
		return true;
	}

	static void print(int[][] t) {
		for(int r=1; r<=R; r++) {
			for(int c=1; c<=C; c++) System.out.print(t[r][c]+" ");
			System.out.println();
		}
		System.out.println("------------");
	}
}
