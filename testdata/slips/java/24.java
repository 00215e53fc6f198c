import java.io.*;
import java.util.*;

public class B17135 {
	static int N, M, D;
	static int[][] map;
	static int[][] dir = {{0,-1},{0,1},{-1,0}};
	static List<int[]> combis = new LinkedList<>();

	static class Pair {
		int i, j;
		public Pair(int i, int j) {
			this.i = i;
			this.j = j;
		}
	}

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		String[] tmp = br.readLine().split(" ");
		N = Integer.parseInt(tmp[0]);
		M = Integer.parseInt(tmp[1]);
		D = Integer.parseInt(tmp[2]);
		map = new int[N][M];
		for(int i = 0 ; i < N ; i++) {
			tmp = br.readLine().split(" ");
			for(int j = 0 ; j < M ; j++) map[i][j] = Integer.parseInt(tmp[j]);
		}
		combi(new int[3], 0, 0);

		int max = 0;
		for(int[] archers : combis) {
			int[][] play = deepCopy(map);
			int kill = 0;
			for(int row = N-1 ; row >= 0 ; row--) {
				Pair[] targets = new Pair[3];
				for(int a = 0 ; a < 3 ; a++) targets[a] = bfs(play, new Pair(row, archers[a]));
				for(Pair t : targets) {
					if(t == null || play[t.i][t.j] == 0) continue;
					play[t.i][t.j] = 0;
					kill++;
				}
			}
			max = Math.max(max, kill);
		}
		System.out.println(max);
	}

	static int[][] deepCopy(int[][] src) {
		int[][] dst = new int[src.length][];
		for(int i = 0 ; i < src.length ; i++) {
			dst[i] = src[i];
		}
		return dst;
	}

	static Pair bfs(int[][] play, Pair s) {
		if(play[s.i][s.j] == 1) return s; // 바로 앞
		int[][] dist = new int[N][M];
		dist[s.i][s.j] = 1;
		Queue<Pair> q = new LinkedList<>();
		q.add(s);
		while(!q.isEmpty()) {
			Pair p = q.remove();
			if(dist[p.i][p.j] >= D) continue;
			for(int[] d : dir) {
				int ni = p.i + d[0], nj = p.j + d[1];
				if(ni >= 0 && nj >= 0 && nj < M && dist[ni][nj] == 0) {
					if(play[ni][nj] == 1) return new Pair(ni, nj);
					dist[ni][nj] = dist[p.i][p.j] + 1;
					q.add(new Pair(ni, nj));
				}
			}
		}
		return null;
	}

	static void combi(int[] arr, int r, int s) {
		if(r == 3) {
			combis.add(arr.clone());
			return;
		}
		for(int i = s ; i < M ; i++) {
			arr[r] = i;
			combi(arr, r+1, i+1);
		}
	}
}
