// Whether a pact holds. Its members agree to force a sum and share it; one who leaves the plan keeps their own
// payoff, and from then on everyone plays selfishly.
//
// A value has three parts: the result of selfish play, what the members can force, and what they can *secure*: force
// without ever passing over a move that tempts the mover. The pact holds where they can secure the agreed sum.
#pragma once

#include <set>
#include "engine/evaluator.hpp"
#include "engine/values/best_play.hpp"

namespace stones {

class Pact final : public Valuation {
public:
    /// The shares are amounts, by seat.
    Pact(const Preferences& preferences, std::span<const Seat> members, const Rational& agreed, Payoffs shares,
         Meter& meter);

    [[nodiscard]] bool is_member(Seat seat) const { return guarantee_.objective().players[seat].account >= 0; }
    [[nodiscard]] const Rational& share(Seat seat) const { return shares_[seat]; }
    /// Every payoff that a member's move was seen to lead to, under selfish play.
    [[nodiscard]] std::set<Rational> temptations() const;

    [[nodiscard]] bool holds(ValueId value) const;
    /// Whether the members can still force the agreed sum.
    [[nodiscard]] bool keeps_sum(ValueId value) const { return guarantee_.amount(values_[value][forced]) >= agreed_; }
    [[nodiscard]] Rational selfish_payoff(Seat seat, ValueId value) const {
        return selfish_.amount(values_[value][selfish], seat);
    }
    [[nodiscard]] bool tempts(Seat seat, ValueId value) const;

    /// By what the members can force.
    [[nodiscard]] std::weak_ordering compare(Seat seat, ValueId one, ValueId other) const override {
        return guarantee_.compare(seat, values_[one][forced], values_[other][forced]);
    }

    /// A member's moves that secure the most, if any secures anything.
    [[nodiscard]] std::vector<ValuedMoves> securing_moves(const MoveValues& offered) const;

    ValueId nothing() override;
    ValueId paid(ValueId value, std::span<const Prize> prizes) override;
    ValueId choose(const Mover& mover, std::span<const Successor> successors) override;
    [[nodiscard]] int kind(Seat seat) const override;
    ValueId reseated(ValueId value, std::span<const Seat> from, std::span<const Seat> to) override;
    [[nodiscard]] Counting counting() const override { return std::max(selfish_.counting(), Counting::one_or_more); }
    [[nodiscard]] Ties ties() const override { return selfish_.ties(); }
    [[nodiscard]] std::vector<ValueId> tied(const Mover& mover, std::span<const Successor> successors) const override;

private:
    enum Part { selfish, forced, secured };

    using Successors = boost::container::small_vector<Successor, 16>;
    [[nodiscard]] Successors parts(std::span<const Successor> successors, Part part) const;
    [[nodiscard]] ValueId securable(Seat mover, std::span<const Successor> successors) const;

    Rational agreed_;
    Payoffs shares_;
    // By selfish value and then by seat, for those that were asked about.
    mutable std::vector<std::optional<bool>> tempting_;
    BestPlay selfish_;
    BestPlay guarantee_;
    Interner<IdList> values_;
};

}  // namespace stones
