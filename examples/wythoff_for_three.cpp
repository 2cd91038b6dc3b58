// Wythoff's game for three players, with Lasker's payoffs: who wins, and whether two of them can gang up.
#include <iostream>
#include <string>

#include <stones/game.hpp>

struct WythoffForThree {
    struct Position {
        int first;
        int second;
        stones::Seat mover;

        auto operator<=>(const Position&) const = default;
    };

    static int players() { return 3; }
    static Position start() { return {3, 5, 0}; }
    static stones::Seat mover(const Position& now) { return now.mover; }
    static std::string describe(const Position& now) {
        return std::to_string(now.first) + "+" + std::to_string(now.second);
    }

    static std::vector<Position> moves(const Position& now) {
        std::vector<Position> after;
        for (int take = 1; take <= std::max(now.first, now.second); ++take) {
            for (const auto& [one, other] : {std::pair(take, 0), {0, take}, {take, take}}) {
                if (one <= now.first && other <= now.second)
                    after.push_back({now.first - one, now.second - other, (now.mover + 1) % 3});
            }
        }
        return after;
    }

    static stones::Payoffs payoffs(const Position& end) {
        stones::Payoffs paid(3);
        paid[(end.mover + 2) % 3] = 1;
        paid[(end.mover + 1) % 3] = -1;
        return paid;
    }
};

int main() {
    const WythoffForThree game;
    stones::StringSink answer;
    stones::answer("solve", game, {{"names", "Ann,Ben,Cy"}}, stones::Format::text, answer);
    std::cout << answer.text << "\nThe piles in best play:";
    for (const auto& position : stones::best_play(game)) std::cout << ' ' << WythoffForThree::describe(position);

    const auto plan = stones::coalition_plan(game, {1, 2});
    std::cout << "\nBen and Cy can force " << plan.value.guaranteed << ", by a plan of " << plan.moves.size()
              << " moves\n";
    if (const auto& betrayal = plan.betrayal) {
        std::cout << "Seat " << betrayal->seat + 1 << " can betray it at " << WythoffForThree::describe(betrayal->at)
                  << " by moving to " << WythoffForThree::describe(betrayal->chosen) << '\n';
    }
}
