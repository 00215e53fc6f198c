import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.BitSet;

public class Main {

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nmd = br.readLine().split("\\s+");
        int N = Integer.parseInt(nmd[0]);
        int M = Integer.parseInt(nmd[1]);
        int D = Integer.parseInt(nmd[2]);

        BitSet all = new BitSet();
        for (int r = 0; r < N; r++) {
            String line = br.readLine().replaceAll(" ", "");
            for (int c = 0; c < M; c++) {
                if (line.charAt(c) == '1') {
                    all.set(r * 16 + c);
                }
            }
        }

        int answer = 0;
        for (int mask = 7; mask < (1 << M); mask++) {
            if (Integer.bitCount(mask) == 3) {
                BitSet rest = (BitSet) all.clone();
                defend(rest, mask, N, M, D);
                answer = Math.max(answer, all.cardinality() - rest.cardinality());
            }
        }
        System.out.println(answer);
    }

    /**
     * @param rest 아직 안 죽은 적
     * @param mask 궁수 위치
     */
    public static void defend(BitSet rest, int mask, int N, int M, int D) {
        for (int castle = N; castle > 1; castle--) {
            BitSet shot = new BitSet();
            for (int archer = 0; archer < M; archer++) {
                if ((mask & (1 << archer)) == 0) {
                    continue;
                }
                int bestR = -1;
                int bestC = -1;
                int bestD = 50;
                for (int r = 0; r < castle; r++) {
                    for (int c = 0; c < M; c++) {
                        if (!rest.get(r * 16 + c)) {
                            continue;
                        }
                        int dist = castle - r + Math.abs(archer - c);
                        if (dist < bestD) {
                            bestD = dist;
                            bestR = r;
                            bestC = c;
                        } else if (dist == bestD && c < bestC) {
                            bestR = c;
                            bestC = c;
                        }
                    }
                }
                if (bestD <= D) {
                    shot.set(bestR * 16 + bestC);
                }
            }
            rest.andNot(shot);
        }
    }
}
