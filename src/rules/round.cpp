#include "rules/round.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/ranges.hpp"
#include "rules/traits.hpp"

namespace stones {

Round::Round(const Rules& rules, std::vector<Seat> seats)
    : rules_(&rules), seats_(std::move(seats)), remembers_last_(uses_last(rules)) {}

Round Round::among(std::vector<Seat> seats) const {
    Round round = *this;
    round.seats_ = std::move(seats);
    return round;
}

TakeRanges Round::takes(int place, std::uint64_t pile, Take last) const {
    const TakeSet& set = last == 0 && rules_->opening() ? *rules_->opening() : rules_->takes(seats_[place]);
    TakeRanges offered = set.takes(pile, last);
    const auto& except = rules_->except();
    if (!except || offered.empty()) return offered;
    // A named set need only be listed as far as the largest take on offer.
    return without(offered, except->takes(except->uses_pile() ? pile : offered.back().last, last));
}

TakeRanges Round::cut_at_special_takes(TakeRanges ranges) const {
    for (const std::vector<Take>* list : {&rules_->reversing_takes(), &rules_->skipping_takes()}) {
        for (const Take special : *list) {
            if (!contains(ranges, special)) continue;
            auto at = std::ranges::lower_bound(ranges, special, {}, &TakeRange::last);
            const TakeRange whole = std::exchange(*at, {special, special});
            if (whole.first < special) at = ranges.insert(at, {whole.first, special - 1}) + 1;
            if (whole.last > special) ranges.insert(at + 1, {special + 1, whole.last});
        }
    }
    return ranges;
}

Standing Round::standing(std::span<const std::uint64_t> piles, const Turn& turn) const {
    Standing standing;
    standing.takes.resize(piles.size());
    const bool stones_remain = std::ranges::any_of(piles, [](std::uint64_t pile) { return pile > 0; });
    std::tie(standing.over, standing.place) = over_and_place(turn, stones_remain, [&](int place) {
        bool can_move = false;
        for (std::size_t i = 0; i < piles.size(); ++i) {
            standing.takes[i] = takes(place, piles[i], turn.last);
            can_move |= !standing.takes[i].empty();
        }
        return can_move;
    });
    return standing;
}

}  // namespace stones
