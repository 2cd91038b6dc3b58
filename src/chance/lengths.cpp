// The distribution of a game's length, by carrying the chance of each state forward one step at a time.
#include "chance/absorbing_chain.hpp"
#include "chance/effort.hpp"
#include "chance/linear/dense.hpp"

namespace stones {
namespace chance {
namespace {

// Where the list ends when nobody says.
constexpr double negligible_share = 0.001;
constexpr std::uint64_t longest_unasked = 1'000'000;

double bytes_of(const ExtendedFloat& /*value*/) { return sizeof(Quantity); }
double bytes_of(const Rational& value) { return 150 + 16 * words_of(value); }

template <class Number>
class Spread {
public:
    Spread(const AbsorbingChain& absorbing, std::vector<Number> chances)
        : absorbing_(absorbing), chances_(std::move(chances)), now_(absorbing.size()), next_(absorbing.size()) {
        arrive(absorbing.start, Number(1));
        turn_over();
    }

    /// Returns the work done.
    double step() {
        double work = 10;
        ended = Number();
        for (const State state : occupied_) {
            work += product_cost(now_[state]) * static_cast<double>(1 + absorbing_.moves.row(state).size());
            for (std::size_t move = absorbing_.moves.first[state]; move < absorbing_.moves.first[state + 1]; ++move) {
                arrive(absorbing_.moves.to[move], now_[state] * chances_[move]);
            }
            now_[state] = Number();
        }
        turn_over();
        return work;
    }

    [[nodiscard]] bool is_over() const { return occupied_.empty(); }

    Number ended{};  // At the latest step.
    Number going{};

private:
    void arrive(State to, const Number& chance) {
        if (to < absorbing_.size()) {
            if (is_zero(next_[to])) arrived_.push_back(to);
            next_[to] += chance;
        } else if (!absorbing_.has_targets || to == absorbing_.size() + reached) {
            ended += chance;
        }
    }

    void turn_over() {
        now_.swap(next_);
        occupied_.swap(arrived_);
        arrived_.clear();
        going = Number();
        for (const State state : occupied_) going += now_[state];
    }

    const AbsorbingChain& absorbing_;
    std::vector<Number> chances_;
    std::vector<Number> now_;
    std::vector<Number> next_;
    std::vector<State> occupied_;
    std::vector<State> arrived_;
};

template <class Number>
Lengths lengths_of(const AbsorbingChain& absorbing, std::vector<Number> chances, std::optional<std::uint64_t> longest,
                   const Options& options) {
    Meter meter(options, "listing the lengths of the game");
    Spread<Number> spread(absorbing, std::move(chances));
    Lengths lengths;
    lengths.exact = std::is_same_v<Number, Rational>;
    Number within{};
    double bytes = 0;
    for (std::uint64_t steps = 0;; ++steps) {
        within += spread.ended;
        lengths.chance.push_back(to_quantity(spread.ended));
        lengths.within.push_back(to_quantity(std::min(within, Number(1))));
        const bool enough = spread.going < within * Number(negligible_share / (1 - negligible_share)) ||
                            steps == longest_unasked || meter.work() > allowance::game_lengths;
        if (longest ? steps == *longest : enough || spread.is_over()) break;
        const double work = spread.step();
        meter.spend(work, {"steps", steps, longest.value_or(0)});
        // Later steps seldom cost less than this one, unless the game ends.
        const double to_come = longest ? static_cast<double>(*longest - steps - 1) : 0;
        meter.expect(to_come * work / 2);
        bytes += 4 * bytes_of(within);
        meter.expect_memory(bytes + to_come * 4 * bytes_of(within));
    }
    lengths.longer = to_quantity(spread.going);
    return lengths;
}

}  // namespace
}  // namespace chance

Lengths chain_lengths(const Chain& chain, Chain::State start, chance::Targets targets, const LengthPlan& plan,
                      const Options& options) {
    const chance::AbsorbingChain absorbing = chance::absorbing_chain_of(chain, start, targets);
    // The floating pass comes first in any case, so that the list ends at the same place in either arithmetic.
    Lengths rounded = chance::lengths_of(absorbing, rounded_chances(absorbing), plan.longest, options);
    const std::size_t longest = rounded.chance.size() - 1;
    const bool is_small = longest <= chance::longest_exact_unasked && absorbing.moves.to.size() <= 100'000;
    return chance::with_arithmetic(
        plan.arithmetic, is_small, options,
        [&](const Options& allowed) {
            return chance::lengths_of(absorbing, exact_chances(absorbing), longest, allowed);
        },
        [&] { return std::move(rounded); });
}

}  // namespace stones
