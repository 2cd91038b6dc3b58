// A product of ExtendedFloat blocks at nearly the speed of doubles. Each row of the left block and each column of the
// right is scaled to have its largest entry near 1, and they are multiplied as doubles. Entries too small to scale are
// dropped, and a sum to which they could have mattered is done again the slow way.
#include <algorithm>

#include "chance/linear/dense.hpp"

namespace stones::chance {
namespace {

// In bits below the scale. Two entries that are kept have a product within a double's range.
constexpr std::int64_t dropped_below = -500;
// Beside a sum this large, all that was dropped is less than a rounding.
constexpr std::int64_t safe_above = -430;
// States that are eliminated together tend to be alike in size, so thin slices drop less.
constexpr std::size_t slice_depth = 48;

struct Scale {
    std::int64_t exponent = ExtendedFloat().exponent();
    bool dropped = false;

    void cover(const ExtendedFloat& value) { exponent = std::max(exponent, value.exponent()); }
    double apply(const ExtendedFloat& value) {
        if (value.is_zero()) return 0;
        if (value.exponent() - exponent >= dropped_below) return value.over_power_of_two(exponent);
        dropped = true;
        return 0;
    }
};

void multiply_add_slice(Block<ExtendedFloat> sum, Block<ExtendedFloat> left, Block<ExtendedFloat> right, Shape shape) {
    std::vector<Scale> rows(shape.rows);
    std::vector<Scale> columns(shape.columns);
    std::vector<double> numbers((shape.rows + shape.depth) * shape.columns + shape.rows * shape.depth);
    const Block<double> product{numbers.data(), shape.columns};
    const Block<double> scaled_right = product.from(shape.rows, 0);
    const Block<double> scaled_left{scaled_right[shape.depth], shape.depth};
    for (std::size_t i = 0; i < shape.rows; ++i) {
        for (std::size_t k = 0; k < shape.depth; ++k) rows[i].cover(left[i][k]);
        for (std::size_t k = 0; k < shape.depth; ++k) scaled_left[i][k] = rows[i].apply(left[i][k]);
    }
    for (std::size_t j = 0; j < shape.columns; ++j) {
        for (std::size_t k = 0; k < shape.depth; ++k) columns[j].cover(right[k][j]);
        for (std::size_t k = 0; k < shape.depth; ++k) scaled_right[k][j] = columns[j].apply(right[k][j]);
    }
    multiply_add(product, scaled_left, scaled_right, shape);

    for (std::size_t i = 0; i < shape.rows; ++i) {
        for (std::size_t j = 0; j < shape.columns; ++j) {
            const std::int64_t exponent = rows[i].exponent + columns[j].exponent;
            ExtendedFloat total = sum[i][j] + ExtendedFloat::with_exponent(product[i][j], exponent);
            if ((rows[i].dropped || columns[j].dropped) && total.exponent() - exponent < safe_above) {
                total = sum[i][j];
                for (std::size_t k = 0; k < shape.depth; ++k) total += left[i][k] * right[k][j];
            }
            sum[i][j] = total;
        }
    }
}

}  // namespace

void multiply_add(Block<ExtendedFloat> sum, Block<ExtendedFloat> left, Block<ExtendedFloat> right, Shape shape) {
    constexpr std::size_t worth_scaling = 4;
    if (std::min({shape.rows, shape.depth, shape.columns}) < worth_scaling)
        return multiply_add<ExtendedFloat>(sum, left, right, shape);
    for (std::size_t k = 0; k < shape.depth; k += slice_depth) {
        multiply_add_slice(sum, left.from(0, k), right.from(k, 0),
                           {shape.rows, std::min(slice_depth, shape.depth - k), shape.columns});
    }
}

}  // namespace stones::chance
