#include "engine/values/outcomes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace stones {

Outcomes::Outcomes(Preferences preferences, Meter& meter)
    : preferences_(std::move(preferences)),
      meter_(meter),
      pool_(std::make_unique<ExactPool>(preferences_.players(), meter)),
      sets_(std::make_unique<Interner<IdList>>(meter)) {}

ValueId Outcomes::set_of(IdList vectors) {
    std::sort(vectors.begin(), vectors.end());
    vectors.erase(std::unique(vectors.begin(), vectors.end()), vectors.end());
    if (vectors.size() > Equilibria::max_outcomes) vectors.clear();
    return sets_->id(vectors);
}

ValueId Outcomes::worst_vector(Seat seat, ValueId set) const {
    return *std::min_element(vectors_in(set).begin(), vectors_in(set).end(), [&](ValueId one, ValueId other) {
        return std::is_lt(pool_->compare(one, other, preferences_.sides[seat]));
    });
}

ValueId Outcomes::choose(const Mover& mover, std::span<const Successor> successors) {
    const std::vector<Seat>& side = preferences_.sides[mover.seat];
    std::optional<ValueId> bar;
    for (const Successor& successor : successors) {
        if (vectors_in(successor.value).empty()) return successor.value;
        meter_.spend(2 * price::comparison * static_cast<double>(vectors_in(successor.value).size() * side.size()));
        const ValueId worst = worst_vector(mover.seat, successor.value);
        if (!bar || std::is_gt(pool_->compare(worst, *bar, side))) bar = worst;
    }
    IdList vectors;
    for (const Successor& successor : successors) {
        for (const ValueId vector : vectors_in(successor.value)) {
            if (bar && std::is_gteq(pool_->compare(vector, *bar, side))) vectors.push_back(vector);
        }
    }
    return set_of(std::move(vectors));
}

ValueId Outcomes::mean(std::span<const Successor> branches, std::span<const Rational* const> weights) {
    const std::vector<Integer> whole = whole_weights(weights);
    ValueId means = branches[0].value;
    Integer so_far = whole[0];
    for (std::size_t i = 1; i < branches.size() && !vectors_in(means).empty(); so_far += whole[i++]) {
        IdList vectors;

        for (const ValueId one : vectors_in(means)) {
            for (const ValueId other : vectors_in(branches[i].value))
                vectors.push_back(
                    pool_->mean(std::array<Successor, 2>{{{one}, {other}}}, std::array{so_far, whole[i]}));
            if (vectors.size() <= Equilibria::max_outcomes) continue;
            vectors = vectors_in(set_of(vectors));
            if (vectors.empty()) break;
        }
        means = set_of(std::move(vectors));
    }
    return means;
}

ValueId Outcomes::paid(ValueId set, std::span<const Prize> prizes) {
    IdList vectors = vectors_in(set);
    for (ValueId& vector : vectors) vector = pool_->paid(vector, prizes);
    return set_of(std::move(vectors));
}

ValueId Outcomes::reseated(ValueId set, std::span<const Seat> from, std::span<const Seat> to) {
    IdList vectors = vectors_in(set);
    for (ValueId& vector : vectors) vector = pool_->reseated(vector, from, to);
    return set_of(std::move(vectors));
}

Payoffs Outcomes::origin(ValueId set) const {
    if (vectors_in(set).empty()) return Payoffs(preferences_.players());
    const auto is_before = [&](ValueId one, ValueId other) {
        for (Seat seat = 0; seat < preferences_.players(); ++seat) {
            if (const auto order = pool_->compare(one, other, {&seat, 1}); std::is_neq(order)) return std::is_lt(order);
        }
        return false;
    };
    return pool_->payoffs(*std::min_element(vectors_in(set).begin(), vectors_in(set).end(), is_before));
}

void Outcomes::keep_only(std::span<ValueId> sets) {
    const auto old_pool = std::exchange(pool_, std::make_unique<ExactPool>(preferences_.players(), meter_));
    const auto old_sets = std::exchange(sets_, std::make_unique<Interner<IdList>>(meter_));
    std::unordered_map<ValueId, ValueId> renumbered;
    for (ValueId& set : sets) {
        const auto [entry, is_new] = renumbered.try_emplace(set);
        if (is_new) {
            IdList vectors = (*old_sets)[set];
            for (ValueId& vector : vectors) vector = old_pool->copied(vector, *pool_);
            entry->second = set_of(std::move(vectors));
        }
        set = entry->second;
    }
}

std::optional<bool> Outcomes::determined(ValueId set) const {
    const IdList& vectors = vectors_in(set);
    if (vectors.empty()) return std::nullopt;
    return std::all_of(vectors.begin() + 1, vectors.end(), [&](ValueId vector) {
        return std::ranges::all_of(preferences_.sides, [&](const std::vector<Seat>& side) {
            return std::is_eq(pool_->compare(vector, vectors.front(), side));
        });
    });
}

bool Outcomes::overlap(ValueId one, ValueId other) const {
    return std::ranges::any_of(vectors_in(one),
                               [&](ValueId vector) { return std::ranges::binary_search(vectors_in(other), vector); });
}

std::optional<Rational> Outcomes::worst(Seat seat, ValueId set) const {
    if (vectors_in(set).empty()) return std::nullopt;
    return preferences_.utility(seat, pool_->payoffs(worst_vector(seat, set)));
}

Equilibria Outcomes::equilibria(ValueId set) const {
    if (vectors_in(set).empty()) {
        return {.reason = "the sets of outcomes grow past " + grouped(Equilibria::max_outcomes) + " vectors"};
    }
    std::vector<Payoffs> outcomes;
    for (const ValueId vector : vectors_in(set)) outcomes.push_back(pool_->payoffs(vector));
    std::sort(outcomes.begin(), outcomes.end());
    return {.outcomes = std::move(outcomes), .determined = determined(set)};
}

}  // namespace stones
