#include "model/players.hpp"
#include "base/seats.hpp"

#include <algorithm>

namespace stones {

std::vector<Seat> Wish::seats(const Mover& mover, int players) const {
    if (whom == Whom::others) return other_seats({&mover.seat, 1}, players);
    return {whom == Whom::next ? mover.next : whom == Whom::previous ? mover.previous : seat};
}

Preferences::Preferences(int players, Ties tie_rule) : ties(tie_rule), randomness(players), wishes(players) {
    for (Seat seat = 0; seat < players; ++seat) sides.push_back({seat});
}

bool Preferences::has_teams() const {
    return std::ranges::any_of(sides, [](const auto& side) { return side.size() > 1; });
}

bool Preferences::has_random_seats() const { return std::ranges::count(randomness, 0) < players(); }

bool Preferences::has_wishes() const { return !std::ranges::all_of(wishes, &std::vector<Wish>::empty); }

Preferences Preferences::each_for_itself() const {
    Preferences alone(players(), ties);
    alone.wishes = wishes;
    return alone;
}

Rational Preferences::utility(Seat seat, const Payoffs& payoffs) const { return total_of(payoffs, sides[seat]); }

bool Preferences::alike(const Payoffs& one, const Payoffs& other) const {
    for (Seat seat = 0; seat < players(); ++seat) {
        if (sides[seat].front() == seat && utility(seat, one) != utility(seat, other)) return false;
    }
    return true;
}

int Preferences::kind(Seat seat) const {
    std::vector<bool> is_named(sides.size());
    for (const std::vector<Wish>& list : wishes) {
        for (const Wish& wish : list) is_named[wish.seat] = is_named[wish.seat] || wish.whom == Wish::Whom::seat;
    }
    const auto same_kind = [&](Seat other) {
        if (other != seat && (is_named[seat] || is_named[other] || wishes[seat] != wishes[other])) return false;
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
