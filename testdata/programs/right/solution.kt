// Right: an enemy list, filtered by range and compared by distance and column.
import kotlin.math.abs

data class Enemy(val r: Int, val c: Int)

fun play(start: List<Enemy>, archers: List<Int>, n: Int, d: Int): Int {
    var enemies = start
    var kill = 0
    while (enemies.isNotEmpty()) {
        val dead = HashSet<Enemy>()
        for (a in archers) {
            val target = enemies.filter { n - it.r + abs(it.c - a) <= d }
                .minWithOrNull(compareBy({ n - it.r + abs(it.c - a) }, { it.c }))
            if (target != null) dead.add(target)
        }
        kill += dead.size
        enemies = enemies.filter { it !in dead && it.r + 1 < n }.map { Enemy(it.r + 1, it.c) }
    }
    return kill
}

fun main() {
    val br = System.`in`.bufferedReader()
    val (n, m, d) = br.readLine().trim().split(" ").map { it.toInt() }
    val enemies = ArrayList<Enemy>()
    for (r in 0 until n) {
        val row = br.readLine().trim().split(" ")
        for (c in 0 until m) if (row[c] == "1") enemies.add(Enemy(r, c))
    }
    var answer = 0
    for (a in 0 until m) for (b in a + 1 until m) for (c in b + 1 until m) {
        answer = maxOf(answer, play(enemies, listOf(a, b, c), n, d))
    }
    println(answer)
}
