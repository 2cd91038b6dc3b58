#include "engine/values/pact.hpp"

#include <algorithm>
#include <limits>

#include "base/ranges.hpp"

namespace stones {
namespace {

// In the place of a secured sum: some member is tempted whatever the plan.
constexpr ValueId nothing_secured = std::numeric_limits<ValueId>::max();

}  // namespace

Pact::Pact(const Preferences& preferences, std::span<const Seat> members, const Rational& agreed, Payoffs shares,
           Meter& meter)
    : agreed_(agreed),
      shares_(std::move(shares)),
      selfish_(Objective(preferences), meter),
      guarantee_(Objective(members, preferences.players()), meter),
      values_(meter) {}

bool Pact::holds(ValueId value) const {
    const ValueId sum = values_[value][secured];
    return sum != nothing_secured && guarantee_.amount(sum) >= agreed_;
}

int Pact::kind(Seat seat) const {
    Seat first = 0;
    while (is_member(first) != is_member(seat) || shares_[first] != shares_[seat] ||
           selfish_.kind(first) != selfish_.kind(seat))
        ++first;
    return first;
}

std::set<Rational> Pact::temptations() const {
    std::set<Rational> amounts;
    for (std::size_t index = 0; index < tempting_.size(); ++index) {
        if (tempting_[index].has_value())
            amounts.insert(selfish_.amount(static_cast<ValueId>(index / shares_.size()),
                                           static_cast<Seat>(index % shares_.size())));
    }
    return amounts;
}

bool Pact::tempts(Seat seat, ValueId value) const {
    const std::size_t index = values_[value][selfish] * shares_.size() + seat;
    if (index >= tempting_.size()) tempting_.resize(2 * index + 1);
    std::optional<bool>& known = tempting_[index];
    if (!known) known = selfish_payoff(seat, value) > shares_[seat];
    return *known;
}

ValueId Pact::nothing() { return values_.id({selfish_.nothing(), guarantee_.nothing(), guarantee_.nothing()}); }

ValueId Pact::paid(ValueId value, std::span<const Prize> prizes) {
    const IdList& before = values_[value];
    return values_.id(
        {selfish_.paid(before[selfish], prizes), guarantee_.paid(before[forced], prizes),
         before[secured] == nothing_secured ? nothing_secured : guarantee_.paid(before[secured], prizes)});
}

ValueId Pact::reseated(ValueId value, std::span<const Seat> from, std::span<const Seat> to) {
    const IdList& before = values_[value];
    return values_.id({selfish_.reseated(before[selfish], from, to), before[forced], before[secured]});
}

Pact::Successors Pact::parts(std::span<const Successor> successors, Part part) const {
    Successors chosen(successors.begin(), successors.end());
    for (Successor& successor : chosen) successor.value = values_[successor.value][part];
    return chosen;
}

ValueId Pact::securable(Seat mover, std::span<const Successor> successors) const {
    const bool member = is_member(mover);
    ValueId best = nothing_secured;
    std::uint64_t tempting_moves = 0;
    ValueId forced_by_temptation = nothing_secured;
    // A member's moves are all looked at, so that temptations() has them all.
    for (const Successor& successor : successors) {
        const ValueId sum = values_[successor.value][secured];
        if (member && tempts(mover, successor.value)) {
            tempting_moves += std::max<std::uint64_t>(successor.moves, 1);
            forced_by_temptation = sum;
        }
        if (sum == nothing_secured) {
            if (!member) return nothing_secured;
        } else if (sum != best && (best == nothing_secured || std::is_gt(guarantee_.compare(mover, sum, best)))) {
            best = sum;
        }
    }
    // One tempting move can be made part of the plan. Of two, one is always passed over.
    return tempting_moves == 0 ? best : tempting_moves == 1 ? forced_by_temptation : nothing_secured;
}

ValueId Pact::choose(const Mover& mover, std::span<const Successor> successors) {
    const Successors own = parts(successors, selfish);
    const Successors joint = parts(successors, forced);
    return values_.id({selfish_.choose(mover, {own.data(), own.size()}),
                       guarantee_.choose(mover, {joint.data(), joint.size()}), securable(mover.seat, successors)});
}

std::vector<ValuedMoves> Pact::securing_moves(const MoveValues& offered) const {
    std::vector<Successor> successors;
    successors.reserve(offered.moves.size());
    for (const ValuedMoves& moves : offered.moves) successors.push_back({moves.value, width(moves.takes)});
    const ValueId sum = securable(offered.mover, successors);
    const auto is_tempting = [&](const ValuedMoves& moves) { return tempts(offered.mover, moves.value); };
    const bool any_tempts = std::ranges::any_of(offered.moves, is_tempting);
    std::vector<ValuedMoves> securing = offered.moves;
    std::erase_if(securing, [&](const ValuedMoves& moves) {
        return sum == nothing_secured || values_[moves.value][secured] != sum || is_tempting(moves) != any_tempts;
    });
    return securing;
}

std::vector<ValueId> Pact::tied(const Mover& mover, std::span<const Successor> successors) const {
    const Successors own = parts(successors, selfish);
    const std::vector<ValueId> best = selfish_.tied(mover, {own.data(), own.size()});
    std::vector<ValueId> values;
    for (const Successor& successor : successors) {
        if (std::ranges::count(best, values_[successor.value][selfish]) > 0) values.push_back(successor.value);
    }
    return values;
}

}  // namespace stones
