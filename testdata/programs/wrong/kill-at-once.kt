// Wrong: a target is removed before the next archer aims.
import java.util.StringTokenizer
import kotlin.math.abs

fun shoot(map: Array<IntArray>, row: Int, col: Int, d: Int): Boolean {
    for (dist in 1..d) {
        for (c in map[0].indices) {
            val r = row - dist + abs(c - col)
            if (r in 0 until row && map[r][c] == 1) {
                map[r][c] = 0
                return true
            }
        }
    }
    return false
}

fun main() {
    val st = StringTokenizer(System.`in`.bufferedReader().readText())
    val (n, m, d) = IntArray(3) { st.nextToken().toInt() }
    val origin = Array(n) { IntArray(m) { st.nextToken().toInt() } }
    var answer = 0
    for (a in 0 until m) for (b in a + 1 until m) for (c in b + 1 until m) {
        val map = Array(n) { origin[it].clone() }
        var kill = 0
        for (row in n downTo 1) {
            for (col in intArrayOf(a, b, c)) if (shoot(map, row, col, d)) kill++
        }
        answer = maxOf(answer, kill)
    }
    println(answer)
}
