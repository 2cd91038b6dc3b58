// A quantity that changes with the pile, as the set of piles at which it has each value.
#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include <stones/number.hpp>

#include "base/ranges.hpp"

namespace stones {

struct PileSet {
    TakeRanges piles;  ///< The members below `end`.
    std::uint64_t end = 0;
    /// Proved, with preperiod + length == end. Without it, nothing is known from `end` on.
    std::optional<Period> period;
};

class PileLevels {
public:
    explicit PileLevels(std::optional<Period> period) : period_(period) {}

    /// For the piles 0, 1, 2 and so on. With a period, up to the end of its first lap.
    void add(const Rational& value) {
        append(piles_[value], {end_, end_});
        ++end_;
    }

    [[nodiscard]] const std::optional<Period>& period() const { return period_; }
    [[nodiscard]] std::uint64_t end() const { return end_; }

    /// Ascending.
    [[nodiscard]] std::vector<Rational> values() const {
        std::vector<Rational> values;
        values.reserve(piles_.size());
        for (const auto& [value, piles] : piles_) values.push_back(value);
        return values;
    }

    /// The piles whose value is from `least` to `greatest`.
    [[nodiscard]] PileSet between(const Rational& least, const Rational& greatest) const {
        PileSet set{{}, end_, period_};
        for (const auto& [value, piles] : piles_) {
            if (value >= least && value <= greatest) set.piles.insert(set.piles.end(), piles.begin(), piles.end());
        }
        normalize(set.piles);
        return set;
    }
    [[nodiscard]] PileSet at(const Rational& value) const { return between(value, value); }
    [[nodiscard]] PileSet at_least(const Rational& least) const { return between(least, piles_.rbegin()->first); }

private:
    std::optional<Period> period_;
    std::map<Rational, TakeRanges> piles_;
    std::uint64_t end_ = 0;
};

}  // namespace stones
