// Eliminating states from a dense block without subtracting (Grassmann, Taksar and Heyman, 1985).
//
// Gaussian elimination on I - Q finds each pivot as 1 minus the chance of staying, which loses every digit when that
// chance is near 1. The pivot is also the sum of the chances of leaving. Found that way, every operation adds,
// multiplies or divides numbers that are not negative, so each result keeps its relative accuracy.
#pragma once

#include <cstddef>
#include <vector>

#include "chance/extended_float.hpp"

namespace stones::chance {

/// Part of a matrix that is stored by rows.
template <class Number>
struct Block {
    Number* corner;
    std::size_t stride;

    Number* operator[](std::size_t row) const { return corner + row * stride; }
    [[nodiscard]] Block from(std::size_t row, std::size_t column) const { return {(*this)[row] + column, stride}; }
};

struct Shape {
    std::size_t rows;
    std::size_t depth;
    std::size_t columns;
};

template <class Number>
bool is_zero(const Number& value) {
    if constexpr (requires { value.is_zero(); }) {
        return value.is_zero();
    } else {
        return value == 0;
    }
}

/// sum += left * right.
template <class Number>
void multiply_add(Block<Number> sum, Block<Number> left, Block<Number> right, Shape shape) {
    for (std::size_t i = 0; i < shape.rows; ++i) {
        for (std::size_t k = 0; k < shape.depth; ++k) {
            const Number factor = left[i][k];
            if (is_zero(factor)) continue;
            for (std::size_t j = 0; j < shape.columns; ++j) sum[i][j] += factor * right[k][j];
        }
    }
}

/// The same with the widest vector instructions that this processor has.
void multiply_add(Block<double> sum, Block<double> left, Block<double> right, Shape shape);
void multiply_add(Block<ExtendedFloat> sum, Block<ExtendedFloat> left, Block<ExtendedFloat> right, Shape shape);

/// Those for doubles that this processor can run, the widest last.
using DenseKernel = void (*)(Block<double> sum, Block<double> left, Block<double> right, Shape shape);
std::vector<DenseKernel> dense_kernels();

/// The front has `size` rows of weights, and one more column for the weight that leaves it; its diagonal is ignored.
/// For each of the first `pivots` rows, this leaves 1 / pivot on the diagonal and the chances of where the state goes
/// next to the right of it. The block below and to the right of them is left to the caller: it lacks their product.
template <class Number, class Multiply>
void eliminate_pivots(Block<Number> front, std::size_t size, std::size_t pivots, const Multiply& multiply) {
    if (pivots == 1) {
        Number leaving = front[0][size];
        for (std::size_t j = 1; j < size; ++j) leaving += front[0][j];
        front[0][0] = Number(1) / leaving;
        for (std::size_t j = 1; j <= size; ++j) front[0][j] = front[0][j] * front[0][0];
        return;
    }
    // By halves, so that nearly all the work is in products of large blocks.
    const std::size_t half = pivots / 2;
    const std::size_t rest = pivots - half;
    eliminate_pivots(front, size, half, multiply);
    multiply(front.from(half, half), front.from(half, 0), front.from(0, half), {rest, half, size + 1 - half});
    multiply(front.from(pivots, half), front.from(pivots, 0), front.from(0, half), {size - pivots, half, rest});
    eliminate_pivots(front.from(half, half), size - half, rest, multiply);
}

}  // namespace stones::chance
