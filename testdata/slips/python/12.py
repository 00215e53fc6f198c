import sys
from itertools import combinations


def main():
    data = sys.stdin.read().split()
    n, m, d = int(data[0]), int(data[1]), int(data[2])
    cells = list(map(int, data[3:]))

    # 각 행을 비트로 저장
    rows = []
    for i in range(n):
        bit = 0
        for j in range(m):
            if cells[i * m + j]:
                bit |= 1 << j
        rows.append(bit)

    def has_enemy(state, i, j):
        return state[i] >> j & 1

    def search(state, base, col):
        dist = 1
        while dist <= d:
            for j in range(col - dist + 1, col + dist):
                if j < 0 or j >= m:
                    break
                i = base - (dist - abs(col - j))
                if i < 0:
                    continue
                if has_enemy(state, i, j):
                    return i, j
            dist += 1
        return -1, -1

    def run(cols):
        state = rows[:]
        base = n
        while base > 0:
            shots = []
            for col in cols:
                i, j = search(state, base, col)
                if i >= 0:
                    shots.append((i, j))
            for i, j in shots:
                state[i] &= ~(1 << j)
            base -= 1

        # 처음과 달라진 비트 수 = 잡은 적
        diff = 0
        for i in range(n):
            diff += bin(rows[i] ^ state[i]).count('1')
        return diff

    best = 0
    for cols in combinations(range(m), 3):
        got = run(cols)
        if got > best:
            best = got
    print(best)


main()
