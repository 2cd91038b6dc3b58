#include "engine/values/outcomes.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace stones {

Outcomes::Outcomes(Preferences preferences, Meter& meter)
    : preferences_(std::move(preferences)), meter_(meter), pool_(preferences_.players(), meter), sets_(meter) {}

ValueId Outcomes::set_of(IdList vectors) {
    std::sort(vectors.begin(), vectors.end());
    vectors.erase(std::unique(vectors.begin(), vectors.end()), vectors.end());
    if (vectors.size() > Equilibria::max_outcomes) vectors.clear();
    return sets_.id(vectors);
}

ValueId Outcomes::worst_vector(Seat seat, ValueId set) const {
    return *std::min_element(sets_[set].begin(), sets_[set].end(), [&](ValueId one, ValueId other) {
        return std::is_lt(pool_.compare(one, other, preferences_.sides[seat]));
    });
}

ValueId Outcomes::choose(Seat mover, std::span<const Successor> successors) {
    const std::vector<Seat>& side = preferences_.sides[mover];
    std::optional<ValueId> bar;
    for (const Successor& successor : successors) {
        if (sets_[successor.value].empty()) return successor.value;
        meter_.spend(2 * price::comparison * static_cast<double>(sets_[successor.value].size() * side.size()));
        const ValueId worst = worst_vector(mover, successor.value);
        if (!bar || std::is_gt(pool_.compare(worst, *bar, side))) bar = worst;
    }
    IdList vectors;
    for (const Successor& successor : successors) {
        for (const ValueId vector : sets_[successor.value]) {
            if (bar && std::is_gteq(pool_.compare(vector, *bar, side))) vectors.push_back(vector);
        }
    }
    return set_of(std::move(vectors));
}

ValueId Outcomes::mean(std::span<const Successor> branches, std::span<const Rational* const> weights) {
    const std::vector<Integer> whole = whole_weights(weights);
    ValueId means = branches[0].value;
    Integer so_far = whole[0];
    for (std::size_t i = 1; i < branches.size() && !sets_[means].empty(); so_far += whole[i++]) {
        IdList vectors;

        for (const ValueId one : sets_[means]) {
            for (const ValueId other : sets_[branches[i].value])
                vectors.push_back(pool_.mean(std::array<Successor, 2>{{{one}, {other}}}, std::array{so_far, whole[i]}));
            if (vectors.size() <= Equilibria::max_outcomes) continue;
            vectors = sets_[set_of(vectors)];
            if (vectors.empty()) break;
        }
        means = set_of(std::move(vectors));
    }
    return means;
}

ValueId Outcomes::paid(ValueId set, std::span<const Prize> prizes) {
    IdList vectors = sets_[set];
    for (ValueId& vector : vectors) vector = pool_.paid(vector, prizes);
    return set_of(std::move(vectors));
}

ValueId Outcomes::reseated(ValueId set, std::span<const Seat> from, std::span<const Seat> to) {
    IdList vectors = sets_[set];
    for (ValueId& vector : vectors) vector = pool_.reseated(vector, from, to);
    return set_of(std::move(vectors));
}

std::optional<bool> Outcomes::determined(ValueId set) const {
    const IdList& vectors = sets_[set];
    if (vectors.empty()) return std::nullopt;
    return std::all_of(vectors.begin() + 1, vectors.end(), [&](ValueId vector) {
        return std::ranges::all_of(preferences_.sides, [&](const std::vector<Seat>& side) {
            return std::is_eq(pool_.compare(vector, vectors.front(), side));
        });
    });
}

std::optional<Rational> Outcomes::worst(Seat seat, ValueId set) const {
    if (sets_[set].empty()) return std::nullopt;
    return preferences_.utility(seat, pool_.payoffs(worst_vector(seat, set)));
}

Equilibria Outcomes::equilibria(ValueId set) const {
    if (sets_[set].empty()) {
        return {.reason = "the sets of outcomes grow past " + grouped(Equilibria::max_outcomes) + " vectors"};
    }
    std::vector<Payoffs> outcomes;
    for (const ValueId vector : sets_[set]) outcomes.push_back(pool_.payoffs(vector));
    std::sort(outcomes.begin(), outcomes.end());
    return {.outcomes = std::move(outcomes), .determined = determined(set)};
}

}  // namespace stones
