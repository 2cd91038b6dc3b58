// Payoff vectors of doubles. A mean subtracts nothing, so an error grows by at most a rounding with each move.
#include <cmath>

#include "base/numbers.hpp"
#include "engine/values/payoff_pool.hpp"
#include "model/game_model.hpp"

namespace stones {
namespace {

class FloatPool final : public PayoffPool {
public:
    FloatPool(int players, double tolerance, Meter& meter)
        : PayoffPool(players), tolerance_(tolerance), vectors_(meter) {}

    ValueId id(const Payoffs& payoffs) override {
        FloatList list;
        for (const Rational& payoff : payoffs) list.push_back(payoff.get_d());
        return vectors_.id(list);
    }

    [[nodiscard]] Rational amount(ValueId vector, Seat seat) const override { return as_typed(vectors_[vector][seat]); }

    [[nodiscard]] std::weak_ordering compare(ValueId one, ValueId other, std::span<const Seat> seats) const override {
        double left = 0;
        double right = 0;
        for (const Seat seat : seats) left += vectors_[one][seat], right += vectors_[other][seat];
        if (std::abs(left - right) <= std::max(tolerance_, GameTraits::float_tie * std::abs(left)))
            return std::weak_ordering::equivalent;
        return left < right ? std::weak_ordering::less : std::weak_ordering::greater;
    }

    ValueId paid(ValueId vector, std::span<const Prize> prizes) override {
        FloatList list = vectors_[vector];
        for (const Prize& prize : prizes) list[prize.seat] += prize.amount.get_d();
        return vectors_.id(list);
    }

    ValueId reseated(ValueId vector, std::span<const Seat> from, std::span<const Seat> to) override {
        FloatList list(players_, 0.0);
        for (std::size_t i = 0; i < from.size(); ++i) list[to[i]] = vectors_[vector][from[i]];
        return vectors_.id(list);
    }

    ValueId expected(const Lottery& lottery) override {
        double chosen = 0;
        double all = 0;
        for (std::size_t i = 0; i < lottery.successors.size(); ++i) {
            all += static_cast<double>(lottery.successors[i].weight);
            if (lottery.is_chosen[i]) chosen += static_cast<double>(lottery.successors[i].weight);
        }
        const double slip = lottery.slip.get_d();
        FloatList mean(players_, 0.0);
        for (std::size_t i = 0; i < lottery.successors.size(); ++i) {
            const double chance = static_cast<double>(lottery.successors[i].weight) *
                                  (slip / all + (lottery.is_chosen[i] ? (1 - slip) / chosen : 0));
            const FloatList& after = vectors_[lottery.successors[i].value];
            for (Seat seat = 0; seat < players_; ++seat) mean[seat] += chance * after[seat];
        }
        return vectors_.id(mean);
    }

    ValueId copied(ValueId vector, PayoffPool& into) const override {
        return static_cast<FloatPool&>(into).vectors_.id(vectors_[vector]);
    }

private:
    double tolerance_;
    Interner<FloatList> vectors_;
};

}  // namespace

std::unique_ptr<PayoffPool> make_float_pool(int players, double tolerance, Meter& meter) {
    return std::make_unique<FloatPool>(players, tolerance, meter);
}

}  // namespace stones
