// Right: the local set-up survives only in comments and strings.
//package boj.gold;

import java.util.Scanner;

/*
package swea;
public class Solution {
*/
public class Main {
    static final String MEMO = "package boj; public class BOJ_17135 { System.setIn(new FileInputStream(\"input.txt\")); }";
    static final char QUOTE = '"'; // public class Castle
    static int n, m, d;

    public static void main(String[] args) {
        // System.setIn(new FileInputStream("res/input.txt"));
        Scanner sc = new Scanner(System.in);
        // int T = sc.nextInt();
        n = sc.nextInt();
        m = sc.nextInt();
        d = sc.nextInt();
        int[] map = new int[n * m];
        for (int i = 0; i < n * m; i++) map[i] = sc.nextInt();
        int max = 0;
        for (int a = 0; a < m; a++)
            for (int b = a + 1; b < m; b++)
                for (int c = b + 1; c < m; c++) max = Math.max(max, play(map.clone(), a, b, c));
        System.out.println(max);
    }

    static int play(int[] map, int a, int b, int c) {
        int kill = 0;
        for (int row = n; row > 0; row--) {
            for (int p : new int[] {aim(map, row, a), aim(map, row, b), aim(map, row, c)}) {
                if (p < 0) continue;
                kill += map[p];
                map[p] = 0;
            }
        }
        return kill;
    }

    static int aim(int[] map, int row, int col) {
        int min = d + 1, pos = -1;
        for (int c = 0; c < m; c++)
            for (int r = 0; r < row; r++) {
                int dist = row - r + Math.abs(c - col);
                if (map[r * m + c] == 1 && dist < min) {
                    min = dist;
                    pos = r * m + c;
                }
            }
        return pos;
    }
}
