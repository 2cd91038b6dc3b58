#include "chance/linear/lifting.hpp"

#include "base/numbers.hpp"

namespace stones::chance {
namespace {

void subtract_multiple(Integer& target, const Integer& a, std::uint64_t b) {
    mpz_submul_ui(target.get_mpz_t(), a.get_mpz_t(), b);
}
void subtract_multiple(Integer& target, const Integer& a, const Integer& b) {
    mpz_submul(target.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

// The q for which residue * q is at most `bound` modulo `modulus`, by Euclid's algorithm stopped half way (Wang).
// Empty when q would be negative or above the bound.
std::optional<Integer> denominator_of(Integer residue, Integer modulus, const Integer& bound) {
    Integer earlier = 0;
    Integer denominator = 1;
    for (Integer quotient; residue > bound;) {
        mpz_fdiv_qr(quotient.get_mpz_t(), modulus.get_mpz_t(), modulus.get_mpz_t(), residue.get_mpz_t());
        modulus.swap(residue);
        subtract_multiple(earlier, quotient, denominator);
        earlier.swap(denominator);
    }
    return denominator > 0 && denominator <= bound ? std::optional(denominator) : std::nullopt;
}

struct Fractions {
    std::vector<Integer> numerators;
    Integer denominator = 1;
};

// A guess at the fractions, none negative, that have these residues. Empty when more digits are plainly needed.
std::optional<Fractions> reconstruct(const std::vector<Integer>& residues, const Integer& modulus, Meter& meter) {
    const Integer bound = sqrt(modulus) >> 8;
    const auto words = static_cast<double>(mpz_size(modulus.get_mpz_t()));
    Fractions guess;
    std::size_t last_change = 0;
    for (const Integer& residue : residues) {
        const Progress progress{"fractions", guess.numerators.size(), residues.size()};
        meter.spend(price::fraction(words) / 8, progress);
        guess.numerators.emplace_back(residue * guess.denominator % modulus);
        if (guess.numerators.back() <= bound) continue;
        // A small missing factor shows within a few of Euclid's steps, when the remainder collapses.
        const std::optional<Integer> factor = denominator_of(guess.numerators.back(), modulus, bound);
        const double factor_words = factor ? static_cast<double>(mpz_size(factor->get_mpz_t())) : words;
        meter.spend(price::multiplied_word * words * factor_words, progress);
        if (!factor) return std::nullopt;
        guess.denominator *= *factor;
        if (guess.denominator > bound) return std::nullopt;
        last_change = guess.numerators.size();
    }
    for (std::size_t i = 0; i < last_change; ++i) guess.numerators[i] = residues[i] * guess.denominator % modulus;
    return guess;
}

}  // namespace

ExactSolver::ExactSolver(const FrontPlan& plan, const Digraph& moves, std::span<const Rational> chances, Meter& meter)
    : plan_(plan), moves_(moves), meter_(meter), scales_(moves.size(), 1) {
    meter.expect_memory(sizeof(Residue) * plan.numbers());
    double determinant_bits = 0;  // At most: no determinant of this kind exceeds the product of its diagonal.
    for (State state = 0; state < moves.size(); ++state) {
        const auto row = chances.subspan(moves.first[state], moves.row(state).size());
        Integer& scale = scales_[state];
        for (const Rational& chance : row) scale = lcm(scale, chance.get_den());
        const auto words = static_cast<double>(row.size() * mpz_size(scale.get_mpz_t()));
        weight_words_ += words;
        determinant_bits += static_cast<double>(mpz_sizeinbase(Integer(scale - 1).get_mpz_t(), 2));
        meter.expect_memory(8 * weight_words_);
        meter.spend(price::scaled_word * words, {"states", state, moves.size()});
        for (const Rational& chance : row) {
            weights_.emplace_back(scale / chance.get_den() * chance.get_num());
            residues_.push_back(Residue::of(weights_.back()));
        }
    }
    const double passes = 2 * determinant_bits / Residue::bits;
    meter.expect_at_worst(plan.products +
                          2 * (passes * pass_cost(passes / 2) + moves.size() * price::fraction(passes / 2)));
    meter.expect(plan.products);
    try {
        modular_.emplace(plan, moves, residues_,
                         [&](double products, const Progress& progress) { meter.spend(products, progress); });
    } catch (const UnluckyPrime&) {
        // The numbers grow with the states eliminated, to about a word for each word of weights in a row.
        const double words = weight_words_ / static_cast<double>(weights_.size()) * moves.size() / 2;
        meter.expect(plan.products * price::fraction(words));
        meter.expect_memory(plan.numbers() * (64 + 16 * words));
        plain_.emplace(plan, moves, chances, [&](double products, const Progress& progress) {
            meter.spend(products * price::fraction(words), progress);
        });
    }
}

double ExactSolver::pass_cost(double passes_so_far) const {
    return 2 * static_cast<double>(plan_.entries) + 4 * weight_words_ + moves_.size() * (20 + passes_so_far / 5);
}

template <class Whole>
void ExactSolver::subtract_product(Side side, const std::vector<Whole>& x, std::vector<Integer>& target) const {
    for (Integer& value : target) value = -value;
    for (State from = 0; from < moves_.size(); ++from) {
        for (std::size_t move = moves_.first[from]; move < moves_.first[from + 1]; ++move) {
            const State to = moves_.to[move];
            if (to >= moves_.size()) continue;
            subtract_multiple(target[side == Side::right ? from : to], weights_[move],
                              x[side == Side::right ? to : from]);
        }
    }
    for (State state = 0; state < moves_.size(); ++state) {
        target[state] = -target[state];
        subtract_multiple(target[state], scales_[state], x[state]);
    }
}

std::vector<Rational> ExactSolver::lift(Side side, const std::vector<Integer>& goal) {
    const std::size_t size = goal.size();
    const auto states = static_cast<double>(size);

    std::vector<Integer> residual = goal;
    std::vector<Integer> solution(size);
    std::vector<Residue> digits(size);
    std::vector<std::uint64_t> words(size);
    Integer modulus = 1;
    for (std::uint64_t passes = 0, next_try = 1;; next_try += 1 + next_try / 3) {
        const auto planned = static_cast<double>(next_try);
        meter_.expect((planned - static_cast<double>(passes)) * pass_cost(planned) +
                      states * price::fraction(planned / 2));
        meter_.expect_memory(sizeof(Residue) * plan_.numbers() + states * (300 + 40 * planned));
        for (; passes < next_try; ++passes, modulus *= for_gmp(Residue::prime)) {
            meter_.spend(pass_cost(planned), {"digits", passes * 9, 0});
            std::ranges::transform(residual, digits.begin(), Residue::of);
            digits = modular_->solve(side, std::move(digits));
            std::ranges::transform(digits, words.begin(), &Residue::value);
            subtract_product(side, words, residual);
            for (std::size_t i = 0; i < size; ++i) {
                mpz_divexact_ui(residual[i].get_mpz_t(), residual[i].get_mpz_t(), Residue::prime);
                mpz_addmul_ui(solution[i].get_mpz_t(), modulus.get_mpz_t(), words[i]);
            }
        }
        const std::optional<Fractions> guess = reconstruct(solution, modulus, meter_);
        if (!guess) continue;
        std::vector<Integer> error = goal;
        for (Integer& value : error) value *= guess->denominator;
        subtract_product(side, guess->numerators, error);
        if (std::ranges::any_of(error, [](const Integer& value) { return value != 0; })) continue;

        std::vector<Rational> answer;
        for (const Integer& numerator : guess->numerators) {
            meter_.spend(price::fraction(planned / 2), {"fractions", answer.size(), size});
            answer.emplace_back(numerator, guess->denominator).canonicalize();
        }
        return answer;
    }
}

std::vector<Rational> ExactSolver::solve(Side side, std::vector<Rational> values) {
    if (plain_) return plain_->solve(side, std::move(values));
    std::vector<Integer> goal(values.size());
    for (std::size_t i = 0; i < goal.size(); ++i) goal[i] = side == Side::right ? values[i] * scales_[i] : values[i];
    values = lift(side, goal);
    for (std::size_t i = 0; side == Side::left && i < goal.size(); ++i) values[i] *= scales_[i];
    return values;
}

}  // namespace stones::chance
