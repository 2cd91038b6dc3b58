// The value of a position is the set of payoff vectors that its pure subgame-perfect equilibria give.
//
// An outcome of one move is in the set exactly when the mover gets at least as much from it as from the worst outcome
// of each other move, since those worst outcomes can be what follows a deviation.
#pragma once

#include <stones/equilibria.hpp>

#include "engine/values/payoff_pool.hpp"
#include "model/players.hpp"

namespace stones {

class Outcomes final : public Valuation {
public:
    Outcomes(Preferences preferences, Meter& meter);

    [[nodiscard]] Equilibria equilibria(ValueId set) const;

    /// Whether each side has one total throughout the set. Empty when the set is too large to be kept.
    [[nodiscard]] std::optional<bool> determined(ValueId set) const;

    /// The least that the seat's side gets in the set. Empty likewise.
    [[nodiscard]] std::optional<Rational> worst(Seat seat, ValueId set) const;

    [[nodiscard]] bool overlap(ValueId one, ValueId other) const;

    ValueId nothing() override { return sets_->id({pool_->zeros()}); }
    ValueId paid(ValueId set, std::span<const Prize> prizes) override;
    ValueId choose(const Mover& mover, std::span<const Successor> successors) override;
    ValueId mean(std::span<const Successor> branches, std::span<const Rational* const> weights) override;
    [[nodiscard]] int kind(Seat seat) const override { return preferences_.kind(seat); }
    ValueId reseated(ValueId set, std::span<const Seat> from, std::span<const Seat> to) override;

    /// The least vector, in dictionary order.
    [[nodiscard]] Payoffs origin(ValueId set) const override;
    ValueId shifted(ValueId set, const Payoffs& amounts) override { return paid_all(set, amounts); }
    void keep_only(std::span<ValueId> sets) override;

private:
    [[nodiscard]] const IdList& vectors_in(ValueId set) const { return (*sets_)[set]; }
    [[nodiscard]] ValueId worst_vector(Seat seat, ValueId set) const;
    ValueId set_of(IdList vectors);

    Preferences preferences_;
    Meter& meter_;
    std::unique_ptr<ExactPool> pool_;
    std::unique_ptr<Interner<IdList>> sets_;  // The empty list stands for a set that is too large.
};

}  // namespace stones
