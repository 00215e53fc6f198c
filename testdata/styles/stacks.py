# Keeps a stack of enemy rows for each column, with the lowest enemy on top.
def play(columns, archers, n, reach):
    stacks = [column[:] for column in columns]
    kills = 0
    for castle in range(n + 1, 1, -1):
        hit = set()
        for archer in archers:
            options = []
            for c, stack in enumerate(stacks):
                if stack:
                    distance = castle - stack[-1] + abs(c - archer)
                    if distance <= reach:
                        options.append((distance, c))
            if options:
                hit.add(min(options)[1])
        for c in hit:
            stacks[c].pop()
            kills += 1
        for stack in stacks:
            if stack and stack[-1] == castle - 1:
                stack.pop()
    return kills


def main():
    n, m, reach = map(int, input().split())
    columns = [[] for _ in range(m)]
    for r in range(1, n + 1):
        for c, cell in enumerate(map(int, input().split())):
            if cell == 1:
                columns[c].append(r)
    answer = 0
    for placement in range(1 << m):
        if bin(placement).count("1") == 3:
            archers = [c for c in range(m) if placement >> c & 1]
            answer = max(answer, play(columns, archers, n, reach))
    print(answer)


if __name__ == "__main__":
    main()
