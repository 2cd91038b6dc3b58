#include "chance/distribution.hpp"

#include <bit>

#include "chance/absorbing_chain.hpp"
#include "chance/effort.hpp"
#include "chance/expectations.hpp"
#include "chance/linear/dense.hpp"

namespace stones {
namespace chance {
namespace {

// Each single step rounds once more, and this many keep nine digits.
constexpr std::uint64_t most_rounded_steps = 1'000'000;
// A chance of 2^-k is off by about k roundings. This is 1e-10000.
constexpr std::int64_t floor_exponent = -33'220;

double size_of(const Rational& value) { return words_of(value); }
double size_of(const ExtendedFloat& /*value*/) { return 0; }
double rough(const Rational& value) { return value.get_d(); }
double rough(const ExtendedFloat& value) { return value.to_double(); }

template <class Number>
class Mover {
public:
    static constexpr bool exact = std::is_same_v<Number, Rational>;

    Mover(const AbsorbingChain& part, std::vector<Number> chances, std::uint64_t steps, const Options& options,
          Journey* journey)
        : part_(part),
          size_(part.size()),
          chances_(std::move(chances)),
          steps_(steps),
          journey_(journey),
          meter_(options, "the distribution after so many steps"),
          now_(size_) {
        now_[part.start] = Number(1);
    }

    Distribution run() {
        if (journey_ != nullptr) *journey_ = {(part_.chain.moves.size() - 1) / Journey::most_runs + 1};
        record(0, now_);
        const double stepping = static_cast<double>(steps_) * static_cast<double>(size_ + chances_.size());
        const double squaring = cube() * std::bit_width(steps_) * (exact ? 1 : price::extended_product / 4);
        const bool may_step = exact || steps_ <= most_rounded_steps;
        steps_ <= Journey::most_single_steps || (may_step && stepping < squaring) ? step_singly(stepping) : square();
        return finish();
    }

private:
    [[nodiscard]] double cube() const { return std::pow(static_cast<double>(size_), 3); }

    void record(std::uint64_t step, std::span<const Number> chances) {
        const bool wanted = steps_ <= Journey::most_single_steps || step == steps_ || std::popcount(step) <= 1;
        if (journey_ == nullptr || !wanted || (step > 0 && journey_->steps.back() == step)) return;
        journey_->steps.push_back(step);
        std::vector<double>& runs = journey_->chances.emplace_back((part_.chain.moves.size() - 1) / journey_->run + 1);
        for (State state = 0; state < size_; ++state) runs[part_.live[state] / journey_->run] += rough(chances[state]);
    }

    void spread(State from, const Number& chance, std::span<Number> onto) const {
        if (part_.moves.row(from).empty()) onto[from] += chance;
        for (std::size_t move = part_.moves.first[from]; move < part_.moves.first[from + 1]; ++move)
            onto[part_.moves.to[move]] += chance * chances_[move];
    }

    void step_singly(double at_worst) {
        announce_method(meter_.options(), "the distribution is carried forward a step at a time");
        meter_.expect(at_worst / 4);
        std::vector<Number> next(size_);
        for (std::uint64_t step = 1; step <= steps_; ++step) {
            double work = size_ / 4.0;
            double words = 0;
            for (State state = 0; state < size_; ++state) {
                if (is_zero(now_[state])) continue;
                work += product_cost(now_[state]) * static_cast<double>(part_.moves.row(state).size());
                words += size_of(now_[state]);
                spread(state, std::exchange(now_[state], Number()), next);
            }
            now_.swap(next);
            meter_.spend(work, {"steps", step, steps_});
            meter_.expect(work * static_cast<double>(steps_ - step) / 2);
            meter_.expect_memory(48 * words);
            record(step, now_);
        }
    }

    // The rows of the product.
    std::vector<Number> times(std::vector<Number>& rows, std::vector<Number>& matrix) {
        const std::size_t count = rows.size() / size_;
        const auto product = [&]<class Entry>(std::vector<Entry>& left, std::vector<Entry>& right, double each) {
            std::vector<Entry> sum(left.size());
            constexpr std::size_t slice = exact ? 1 : 128;
            for (std::size_t row = 0; row < count; row += slice) {
                const Shape shape{std::min(slice, count - row), size_, size_};
                meter_.spend(each * static_cast<double>(shape.rows * size_ * size_));
                multiply_add(Block<Entry>{&sum[row * size_], size_}, Block<Entry>{&left[row * size_], size_},
                             Block<Entry>{right.data(), size_}, shape);
            }
            return sum;
        };
        if constexpr (exact) {
            return product(rows, matrix, price::fraction(longest(matrix)));
        } else {
            const auto fits = [](const Number& chance) { return chance.is_zero() || chance.exponent() > -500; };
            if (count == 1 || !std::ranges::all_of(matrix, fits))
                return rescaled(product(rows, matrix, price::extended_product));
            std::vector<double> narrow(matrix.size());
            std::ranges::transform(matrix, narrow.begin(), &ExtendedFloat::to_double);
            narrow = product(narrow, narrow, price::double_product);
            return rescaled({narrow.begin(), narrow.end()});
        }
    }

    static double longest(const std::vector<Number>& values) {
        double words = 0;
        for (const Number& value : values) words = std::max(words, size_of(value));
        return words;
    }

    // Each row is made to sum to 1, or every squaring would double its error.
    std::vector<Number> rescaled(std::vector<Number> rows) {
        meter_.spend(5 * static_cast<double>(rows.size()));
        for (std::size_t first = 0; first < rows.size(); first += size_) {
            const auto row = std::span(rows).subspan(first, size_);
            const Number total = std::accumulate(row.begin(), row.end(), Number());
            // Held above 0, which is kept for what cannot happen, and far below the floor.
            for (Number& chance : row) {
                if (!chance.is_zero())
                    chance = std::max(chance / total, ExtendedFloat::with_exponent(1, 2 * floor_exponent));
            }
        }
        return rows;
    }

    void square() {
        announce_method(meter_.options(), "the matrix is squared once for each binary digit of the steps");
        const auto cells = static_cast<double>(size_) * size_;
        meter_.expect(cube() * std::bit_width(steps_) * (exact ? price::fraction(1) : price::double_product));
        meter_.expect_memory(cells * (exact ? 200 : 48));
        std::vector<Number> power(size_ * size_);
        for (State state = 0; state < size_; ++state)
            spread(state, Number(1), std::span(power).subspan(state * size_, size_));
        for (std::uint64_t stride = 1, left = steps_;; stride *= 2) {
            meter_.set_progress(
                {"squarings", std::uint64_t(std::bit_width(stride)), std::uint64_t(std::bit_width(steps_))});
            record(stride, std::span(power).subspan(part_.start * size_, size_));
            if (left % 2 == 1) now_ = times(now_, power);
            left /= 2;
            if (left == 0) break;
            const double words = longest(power);
            const double before = meter_.work();
            power = times(power, power);
            // Fractions that have begun to double in length go on doing so.
            if (const double grown = longest(power); words > 2 && grown > 1.5 * words) {
                const double last = grown * static_cast<double>(left);
                meter_.expect(cube() * price::fraction(last / 2));
                meter_.expect_memory(32 * cells * last);
            }
            meter_.expect((meter_.work() - before) * (std::bit_width(left) - 1.0) / 2);
        }
        record(steps_, now_);
    }

    Distribution finish() {
        Distribution answer{exact, std::vector(part_.chain.moves.size(), to_quantity(Number())), false};
        if constexpr (!exact) now_ = rescaled(std::move(now_));
        for (State state = 0; state < size_; ++state) {
            if constexpr (!exact) {
                if (!now_[state].is_zero() && now_[state].exponent() < floor_exponent) {
                    answer.floored = true;
                    continue;
                }
            }
            answer.chance[part_.live[state]] = to_quantity(now_[state]);
        }
        return answer;
    }

    const AbsorbingChain& part_;
    std::size_t size_;
    std::vector<Number> chances_;
    std::uint64_t steps_;
    Journey* journey_;
    Meter meter_;
    std::vector<Number> now_;
};

}  // namespace

Distribution distribution_after(const Chain& chain, Chain::State start, std::uint64_t steps, Arithmetic arithmetic,
                                const Options& options, Journey* journey) {
    const AbsorbingChain part = reached_from(chain, start);
    const bool is_certain = part.moves.to.size() <= part.size();
    return with_arithmetic(
        arithmetic, (steps <= longest_exact_unasked || is_certain) && part.moves.to.size() <= 100'000, options,
        [&](const Options& allowed) { return Mover(part, exact_chances(part), steps, allowed, journey).run(); },
        [&] { return Mover(part, rounded_chances(part), steps, options, journey).run(); });
}

}  // namespace chance

Distribution distribution_after(const Chain& chain, Chain::State start, std::uint64_t steps, Arithmetic arithmetic,
                                const Options& options) {
    return chance::distribution_after(chain, start, steps, arithmetic, options, nullptr);
}

}  // namespace stones
