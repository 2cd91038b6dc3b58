// Interned payoff vectors. Each is a list of interned amounts, so moving seats round copies no long fraction.
#pragma once

#include <compare>

#include "engine/values/interner.hpp"

namespace stones {

class PayoffPool {
public:
    PayoffPool(int players, Meter& meter) : players_(players), meter_(meter), amounts_(meter), vectors_(meter) {}

    ValueId id(const Payoffs& payoffs);
    ValueId zeros() { return id(Payoffs(players_)); }

    [[nodiscard]] const Rational& amount(ValueId vector, Seat seat) const { return amounts_[vectors_[vector][seat]]; }

    [[nodiscard]] Payoffs payoffs(ValueId vector) const;

    /// Compares the totals of these seats.
    [[nodiscard]] std::weak_ordering compare(ValueId one, ValueId other, std::span<const Seat> seats) const;

    // As in Valuation.
    ValueId paid(ValueId vector, std::span<const Prize> prizes);
    ValueId reseated(ValueId vector, std::span<const Seat> from, std::span<const Seat> to);

    /// The mean of the successors' vectors, where the i-th has the weight weights[i].
    ValueId mean(std::span<const Successor> successors, std::span<const Integer> weights);

private:
    int players_;
    Meter& meter_;
    Interner<Rational> amounts_;
    Interner<IdList> vectors_;
};

/// Whole numbers in the same proportions.
std::vector<Integer> whole_weights(std::span<const Rational* const> weights);

}  // namespace stones
