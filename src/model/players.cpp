#include "model/players.hpp"

#include <algorithm>

namespace stones {

Preferences::Preferences(int players, Ties tie_rule) : ties(tie_rule), randomness(players) {
    for (Seat seat = 0; seat < players; ++seat) sides.push_back({seat});
}

bool Preferences::has_teams() const {
    return std::ranges::any_of(sides, [](const auto& side) { return side.size() > 1; });
}

bool Preferences::has_random_seats() const { return std::ranges::count(randomness, 0) < players(); }

Rational Preferences::utility(Seat seat, const Payoffs& payoffs) const { return total_of(payoffs, sides[seat]); }

bool Preferences::alike(const Payoffs& one, const Payoffs& other) const {
    for (Seat seat = 0; seat < players(); ++seat) {
        if (sides[seat].front() == seat && utility(seat, one) != utility(seat, other)) return false;
    }
    return true;
}

int Preferences::kind(Seat seat) const {
    const auto same_kind = [&](Seat other) {
        const bool both_alone = sides[seat].size() == 1 && sides[other].size() == 1;
        return (both_alone || sides[seat] == sides[other]) && randomness[seat] == randomness[other];
    };
    Seat first = 0;
    while (!same_kind(first)) ++first;
    return first;
}

Rational total_of(const Payoffs& payoffs, std::span<const Seat> seats) {
    Rational total;
    for (const Seat seat : seats) total += payoffs[seat];
    return total;
}

}  // namespace stones
