#include "engine/values/payoff_pool.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"

namespace stones {

ValueId ExactPool::id(const Payoffs& payoffs) {
    IdList list;
    for (const Rational& payoff : payoffs) list.push_back(amount_id(payoff));
    return vectors_.id(list);
}

Payoffs PayoffPool::payoffs(ValueId vector) const {
    Payoffs payoffs(players_);
    for (Seat seat = 0; seat < players_; ++seat) payoffs[seat] = amount(vector, seat);
    return payoffs;
}

ValueId ExactPool::amount_id(const Rational& amount) {
    const ValueId id = amounts_.id(amount);
    if (id == rough_.size())
        rough_.push_back(mpz_size(amount.get_num_mpz_t()) + mpz_size(amount.get_den_mpz_t()) <= 2 ? amount.get_d()
                                                                                                  : NAN);
    return id;
}

inline std::weak_ordering ExactPool::compare_amounts(ValueId left, ValueId right) const {
    if (left == right) return std::weak_ordering::equivalent;
    const double lead = rough_[left] - rough_[right];
    return lead > 0   ? std::strong_ordering::greater
           : lead < 0 ? std::strong_ordering::less
                      : cmp(amounts_[left], amounts_[right]) <=> 0;
}

ValueId ExactPool::best_for(Seat seat, std::span<const Successor> successors, bool least) const {
    const auto is_worse = [&](ValueId one, ValueId other) {
        return std::is_lt(least ? compare_amounts(other, one) : compare_amounts(one, other));
    };
    return std::ranges::max_element(successors, is_worse,
                                    [&](const Successor& successor) { return vectors_[successor.value][seat]; })
        ->value;
}

std::weak_ordering ExactPool::compare(ValueId one, ValueId other, std::span<const Seat> seats) const {
    if (seats.size() == 1) return compare_amounts(vectors_[one][seats[0]], vectors_[other][seats[0]]);
    Rational lead;
    for (const Seat seat : seats) {
        if (vectors_[one][seat] != vectors_[other][seat]) lead += entry(one, seat) - entry(other, seat);
    }
    return sgn(lead) <=> 0;
}

ValueId ExactPool::paid(ValueId vector, std::span<const Prize> prizes) {
    IdList list = vectors_[vector];
    for (const Prize& prize : prizes) {
        if (prize.amount != 0) list[prize.seat] = amount_id(amounts_[list[prize.seat]] + prize.amount);
    }
    return vectors_.id(list);
}

ValueId ExactPool::reseated(ValueId vector, std::span<const Seat> from, std::span<const Seat> to) {
    const IdList& before = vectors_[vector];
    IdList list = std::ssize(from) == players_ ? before : IdList(players_, amount_id(0));
    for (std::size_t i = 0; i < from.size(); ++i) list[to[i]] = before[from[i]];
    return vectors_.id(list);
}

ValueId PayoffPool::shifted(ValueId vector, const Payoffs& amounts) {
    std::vector<Prize> prizes;
    prizes.reserve(amounts.size());
    for (const Rational& amount : amounts) prizes.push_back({static_cast<Seat>(prizes.size()), amount});
    return paid(vector, prizes);
}

ValueId ExactPool::expected(const Lottery& lottery) {
    const auto& [successors, is_chosen, slip] = lottery;
    Integer chosen;
    Integer all;
    for (std::size_t i = 0; i < successors.size(); ++i) {
        all += for_gmp(successors[i].weight);
        if (is_chosen[i]) chosen += for_gmp(successors[i].weight);
    }
    // (1 - slip) / chosen + slip / all, cleared of fractions.
    const Integer for_any = slip.get_num() * chosen;
    const Integer for_chosen = (slip.get_den() - slip.get_num()) * all + for_any;
    std::vector<Integer> weights(successors.size());
    for (std::size_t i = 0; i < successors.size(); ++i)
        weights[i] = (is_chosen[i] ? for_chosen : for_any) * for_gmp(successors[i].weight);
    return mean(successors, weights);
}

ValueId ExactPool::mean(std::span<const Successor> successors, std::span<const Integer> weights) {
    Integer total_weight;
    for (const Integer& weight : weights) total_weight += weight;
    IdList list;
    Integer factor;
    for (Seat seat = 0; seat < players_; ++seat) {
        // Over a common denominator there is one long gcd, where adding fractions has one for each successor.
        Rational sum;
        for (std::size_t i = 0; i < successors.size(); ++i) {
            if (weights[i] != 0) sum.get_den() = lcm(sum.get_den(), entry(successors[i].value, seat).get_den());
        }
        for (std::size_t i = 0; i < successors.size(); ++i) {
            if (weights[i] == 0) continue;
            const Rational& term = entry(successors[i].value, seat);
            mpz_divexact(factor.get_mpz_t(), sum.get_den_mpz_t(), term.get_den_mpz_t());
            meter_.spend(static_cast<double>(mpz_size(factor.get_mpz_t()) * mpz_size(term.get_den_mpz_t())));
            factor *= weights[i];
            mpz_addmul(sum.get_num_mpz_t(), factor.get_mpz_t(), term.get_num_mpz_t());
        }
        sum.get_den() *= total_weight;
        sum.canonicalize();
        const auto limbs = static_cast<double>(mpz_size(sum.get_den_mpz_t()));
        meter_.spend(price::weighted_mean(static_cast<double>(successors.size()), limbs));
        list.push_back(amount_id(sum));
    }
    return vectors_.id(list);
}

std::vector<Integer> whole_weights(std::span<const Rational* const> weights) {
    Integer scale = 1;
    for (const Rational* weight : weights) scale = lcm(scale, weight->get_den());
    std::vector<Integer> whole;
    whole.reserve(weights.size());
    for (const Rational* weight : weights) whole.emplace_back(weight->get_num() * scale / weight->get_den());
    return whole;
}

}  // namespace stones
