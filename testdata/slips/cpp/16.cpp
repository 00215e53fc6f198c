#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

struct Pos {
    int r;
    int c;
    bool operator==(const Pos& o) const { return r == o.r && c == o.c; }
};

int main() {
    int rows, cols, reach;
    std::cin >> rows >> cols >> reach;

    std::vector<Pos> initial;
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            bool exist;
            std::cin >> exist;
            if (exist) initial.push_back({r, c});
        }
    }

    auto distance = [&](const Pos& p, int archer) {
        return (rows - p.r) + (archer - p.c);
    };

    auto play = [&](std::vector<int> archers) -> int {
        auto alive = initial;
        int score = 0;
        while (!alive.empty()) {
            std::vector<Pos> targets;
            for (int archer : archers) {
                auto it = std::min_element(alive.begin(), alive.end(), [&](const Pos& a, const Pos& b) {
                    return std::make_pair(distance(a, archer), a.c) < std::make_pair(distance(b, archer), b.c);
                });
                if (distance(*it, archer) <= reach) targets.push_back(*it);
            }
            for (const Pos& t : targets) {
                auto it = std::find(alive.begin(), alive.end(), t);
                if (it == alive.end()) continue;  // 이미 죽음
                alive.erase(it);
                ++score;
            }
            for (Pos& p : alive) ++p.r;
            alive.erase(std::remove_if(alive.begin(), alive.end(),
                                       [&](const Pos& p) { return p.r == rows; }),
                        alive.end());
        }
        return score;
    };

    int best = 0;
    for (int a = 0; a < cols; ++a) {
        for (int b = a + 1; b < cols; ++b) {
            for (int c = b + 1; c < cols; ++c) {
                best = std::max(best, play({a, b, c}));
            }
        }
    }
    std::cout << best << std::endl;
    return 0;
}
