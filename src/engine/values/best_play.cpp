#include "engine/values/best_play.hpp"

#include <algorithm>

#include "base/numbers.hpp"

namespace stones {

Objective::Objective(const Preferences& selfish) : amounts(selfish.players()), ties(selfish.ties), by_seat(true) {
    for (Seat seat = 0; seat < amounts; ++seat)
        players.push_back({seat, selfish.sides[seat], false, selfish.randomness[seat], selfish.kind(seat)});
}

Objective::Objective(std::span<const Seat> members, int count) : players(count, {-1, {0}, true}) {
    for (const Seat seat : members) players[seat] = {.account = 0, .watched = {0}, .kind = 1};
}

BestPlay::BestPlay(Objective objective, Meter& meter)
    : objective_(std::move(objective)),
      draws_lots_(objective_.ties == Ties::random ||
                  std::ranges::count(objective_.players, 0, &Objective::Player::randomness) <
                      std::ssize(objective_.players)),
      meter_(meter),
      pool_(std::make_unique<PayoffPool>(objective_.amounts, meter)) {}

bool BestPlay::is_plain_selfish() const {
    const auto is_plain = [](const Objective::Player& player) {
        return player.watched.size() == 1 && player.randomness == 0;
    };
    return objective_.by_seat && std::ranges::all_of(objective_.players, is_plain);
}

ValueId BestPlay::paid(ValueId value, std::span<const Prize> prizes) {
    std::vector<Prize> counted;
    for (const Prize& prize : prizes) {
        if (const int account = objective_.players[prize.seat].account; account >= 0)
            counted.push_back({account, prize.amount});
    }
    return pool_->paid(value, counted);
}

bool BestPlay::is_close(const Objective::Player& player, ValueId one, ValueId other) const {
    return abs(total_of(amounts(one), player.watched) - total_of(amounts(other), player.watched)) <=
           objective_.tolerance;
}

std::size_t BestPlay::first_best(Seat mover, std::span<const Successor> successors) const {
    std::size_t best = 0;
    for (std::size_t i = 1; i < successors.size(); ++i) {
        if (std::is_gt(compare(mover, successors[i].value, successors[best].value))) best = i;
    }
    return best;
}

std::vector<ValueId> BestPlay::tied(Seat mover, std::span<const Successor> successors) const {
    const ValueId best = successors[first_best(mover, successors)].value;
    std::vector<ValueId> values;
    for (const Successor& successor : successors) {
        if (std::is_eq(compare(mover, successor.value, best))) values.push_back(successor.value);
    }
    return values;
}

ValueId BestPlay::choose(Seat mover, std::span<const Successor> successors) {
    const std::size_t best = first_best(mover, successors);
    meter_.spend(price::comparison * static_cast<double>(successors.size() * objective_.players[mover].watched.size()));
    const Rational& slip = objective_.players[mover].randomness;
    if (successors.size() == 1 || (slip == 0 && objective_.ties != Ties::random)) return successors[best].value;

    std::vector<Integer> weights(successors.size());
    Integer best_weight;
    Integer all_weight;
    for (std::size_t i = 0; i < successors.size(); ++i) {
        const bool shares = objective_.ties == Ties::random && i > best &&
                            std::is_eq(compare(mover, successors[i].value, successors[best].value));
        if (i == best || shares) weights[i] = for_gmp(successors[i].weight);
        best_weight += weights[i];
        all_weight += for_gmp(successors[i].weight);
    }
    if (slip == 0 && best_weight == weights[best]) return successors[best].value;
    // (1 - slip) * best / best_weight + slip * weight / all_weight, cleared of fractions.
    const Integer for_best = (slip.get_den() - slip.get_num()) * all_weight;
    const Integer for_any = slip.get_num() * best_weight;
    for (std::size_t i = 0; i < successors.size(); ++i)
        weights[i] = weights[i] * for_best + for_any * for_gmp(successors[i].weight);
    return pool_->mean(successors, weights);
}

void BestPlay::keep_only(std::span<ValueId> values) {
    if (!draws_lots_) return;
    auto kept = std::make_unique<PayoffPool>(objective_.amounts, meter_);
    std::unordered_map<ValueId, ValueId> renumbered;
    for (ValueId& value : values) {
        const auto [entry, is_new] = renumbered.try_emplace(value);
        if (is_new) entry->second = kept->id(pool_->payoffs(value));
        value = entry->second;
    }
    pool_ = std::move(kept);
}

}  // namespace stones
