// Exact solutions by p-adic lifting (Dixon, 1982).
//
// Elimination over fractions spends its time on the gcds of numbers that are thrown away. Here the matrix is
// factorised once, modulo a prime; each pass through the factors then gives one more digit of the solution in that
// base. Fractions are recovered from the digits, and are returned only after substitution shows them to be right.
#pragma once

#include "chance/linear/factors.hpp"
#include "chance/linear/residue.hpp"

namespace stones::chance {

/// Solves with the matrix I - Q. It refers to everything that it was made from.
class ExactSolver {
public:
    ExactSolver(const FrontPlan& plan, const Digraph& moves, std::span<const Rational> chances, Meter& meter);

    /// On the left the values must be whole. On the right each must be whole, or a sum of chances from its own row.
    /// None may be negative.
    std::vector<Rational> solve(Side side, std::vector<Rational> values);

private:
    // target -= A x, where x is of machine words or of Integers.
    template <class Whole>
    void subtract_product(Side side, const std::vector<Whole>& x, std::vector<Integer>& target) const;
    [[nodiscard]] double pass_cost(double passes_so_far) const;
    std::vector<Rational> lift(Side side, const std::vector<Integer>& goal);

    const FrontPlan& plan_;
    const Digraph& moves_;
    Meter& meter_;
    // Each row of I - Q is multiplied by its scale, to make it whole.
    std::vector<Integer> scales_;
    std::vector<Integer> weights_;
    double weight_words_ = 0;
    std::vector<Residue> residues_;
    std::optional<Factors<Residue>> modular_;
    std::optional<Factors<Rational>> plain_;  // Only for an unlucky prime.
};

}  // namespace stones::chance
