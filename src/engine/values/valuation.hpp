// A way of valuing positions. Every question about a game is the same backward induction with its own valuation.
#pragma once

#include <compare>
#include <span>
#include <stdexcept>
#include <vector>

#include <stones/rules.hpp>

#include "base/meter.hpp"
#include "model/players.hpp"

namespace stones {

/// A value, by its number within one valuation. Equal values have equal numbers.
using ValueId = std::uint32_t;

/// The moves from one position that lead to the same value.
struct Successor {
    ValueId value = 0;
    std::uint64_t moves = 1;   ///< Those that come to the same thing count once.
    std::uint64_t weight = 1;  ///< Every one counts.
};

struct Prize {
    Seat seat;
    Rational amount;
};

/// How much a valuation needs to know of Successor's counts.
enum class Counting { none, one_or_more, exact };

class Valuation {
public:
    virtual ~Valuation() = default;

    /// A finished game in which no one has been paid yet.
    virtual ValueId nothing() = 0;
    /// The value with these prizes on top.
    virtual ValueId paid(ValueId value, std::span<const Prize> prizes) = 0;
    ValueId paid_all(ValueId value, const Payoffs& payoffs) {
        std::vector<Prize> prizes;
        prizes.reserve(payoffs.size());
        for (const Rational& amount : payoffs) prizes.push_back({static_cast<Seat>(prizes.size()), amount});
        return paid(value, prizes);
    }

    /// The value of a position. The successors are not empty, and come in the order that ties() prefers.
    virtual ValueId choose(const Mover& mover, std::span<const Successor> successors) = 0;
    /// The value where chance moves. Not every valuation is defined there.
    virtual ValueId mean(std::span<const Successor> /*branches*/, std::span<const Rational* const> /*weights*/) {
        throw std::logic_error("this valuation knows no chance");
    }

    [[nodiscard]] virtual Ties ties() const { return Ties::fewest; }
    /// Greater is better for the seat.
    [[nodiscard]] virtual std::weak_ordering compare(Seat /*seat*/, ValueId /*one*/, ValueId /*other*/) const {
        return std::weak_ordering::equivalent;
    }
    /// The same between two that compare() finds equal.
    [[nodiscard]] virtual std::weak_ordering compare_wishes(const Mover& /*mover*/, ValueId /*one*/,
                                                            ValueId /*other*/) const {
        return std::weak_ordering::equivalent;
    }
    /// The order of the successors matters to choose() only by which of these comes first.
    [[nodiscard]] virtual std::vector<ValueId> tied(const Mover& /*mover*/,
                                                    std::span<const Successor> /*successors*/) const {
        return {};
    }
    [[nodiscard]] virtual Counting counting() const { return Counting::none; }

    /// Seats of one kind are valued alike, so that a game solved for some of them is solved for the others.
    [[nodiscard]] virtual int kind(Seat seat) const = 0;
    /// The value with seat to[i] in the place of from[i], which is of the same kind. No other seat has been paid.
    virtual ValueId reseated(ValueId value, std::span<const Seat> from, std::span<const Seat> to) = 0;

    /// For a game with scores, whose values repeat but for a fixed gain. shifted() adds amounts to a value, and so to
    /// its
    /// origin, which is a list of amounts that stands for it.
    [[nodiscard]] virtual Payoffs origin(ValueId /*value*/) const { return {}; }
    virtual ValueId shifted(ValueId value, const Payoffs& /*amounts*/) { return value; }

    /// Whether each seat plays for its own payoff and none at random, so that a kernel may stand in for it.
    [[nodiscard]] virtual bool is_plain_selfish() const { return false; }
    /// May drop all values but these, and renumber them in place.
    virtual void keep_only(std::span<ValueId> /*values*/) {}
};

}  // namespace stones
