import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {

	static int N, M, D, ans;
	static int[][] input, field;
	static int[] loc = new int[3];
	static int[] tx = new int[3], ty = new int[3];

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine().trim());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		D = Integer.parseInt(st.nextToken());

		// 위쪽에 빈 줄을 D개 덧붙여서 범위 검사를 없앰
		input = new int[N + D][M + 2 * D];
		for (int i = 0; i < N; ++i) {
			st = new StringTokenizer(br.readLine().trim());
			for (int j = 0; j < M; ++j) {
				input[i + D][j + D] = Integer.parseInt(st.nextToken());
			}
		}

		for (loc[0] = D; loc[0] < M + D; ++loc[0])
			for (loc[1] = loc[0] + 1; loc[1] < M + D; ++loc[1])
				for (loc[2] = loc[1] + 1; loc[2] < M + D; ++loc[2])
					solve();

		System.out.println(ans);
	}

	private static void solve() {
		field = new int[N + D][];
		for (int i = 0; i < N + D; ++i)
			field[i] = input[i].clone();

		for (int line = N + D; line > D; --line) {
			int size = 0;
			for (int k = 0; k < 3; ++k) {
				int dist = 0;
				boolean found = false;
				while (!found && ++dist <= D) {
					for (int w = 1 - dist; w < dist; ++w) {
						int x = line - dist + Math.abs(w);
						int y = loc[k] + w;
						if (field[x][y] == 1) {
							tx[size] = x;
							ty[size++] = y;
							field[x][y] = -1;
							found = true;
							break;
						}
					}
				}
			}
			while (size > 0) {
				--size;
				field[tx[size]][ty[size]] = -1;
			}
		}

		int dead = 0;
		for (int[] row : field)
			for (int v : row)
				if (v == -1)
					++dead;
		if (ans < dead)
			ans = dead;
	}
}
