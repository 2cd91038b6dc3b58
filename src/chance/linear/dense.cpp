#include "chance/linear/dense.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/instruction_sets.hpp"

namespace stones::chance {
namespace {

// A strip of `right` this deep stays in the first cache, and this many rows of `left` in the second.
constexpr std::size_t strip_depth = 128;
constexpr std::size_t panel_rows = 256;

// Two vectors' worth of columns. Each function is inlined, and so compiled, once for each instruction set.
template <class Vector>
struct Strip {
    static constexpr std::size_t lanes = sizeof(Vector) / sizeof(double);
    static constexpr std::size_t width = 2 * lanes;

    alignas(Vector) std::array<std::array<double, width>, strip_depth> right;
    std::size_t depth;
    std::size_t columns;

    [[gnu::always_inline]] void load(Block<double> from) {
        for (std::size_t k = 0; k < depth; ++k) {
            if (columns == width) {
                std::memcpy(right[k].data(), from[k], sizeof right[k]);
            } else {
                for (std::size_t j = 0; j < width; ++j) right[k][j] = j < columns ? from[k][j] : 0;
            }
        }
    }

    template <std::size_t Rows>
    [[gnu::always_inline]] void add_tile(Block<double> sum, Block<double> left) const {
        Vector tile[Rows][2] = {};
        for (std::size_t k = 0; k < depth; ++k) {
            Vector first;
            Vector second;
            std::memcpy(&first, right[k].data(), sizeof first);
            std::memcpy(&second, right[k].data() + lanes, sizeof second);
#pragma GCC unroll 4
            for (std::size_t i = 0; i < Rows; ++i) {
                tile[i][0] += left[i][k] * first;
                tile[i][1] += left[i][k] * second;
            }
        }
#pragma GCC unroll 4
        for (std::size_t i = 0; i < Rows; ++i) {
            std::array<double, width> row;
            std::memcpy(row.data(), &tile[i][0], sizeof(Vector));
            std::memcpy(row.data() + lanes, &tile[i][1], sizeof(Vector));
            if (columns == width) {
                for (std::size_t j = 0; j < width; ++j) sum[i][j] += row[j];
            } else {
                for (std::size_t j = 0; j < columns; ++j) sum[i][j] += row[j];
            }
        }
    }

    [[gnu::always_inline]] void multiply_add(Block<double> sum, Block<double> left, Block<double> all, Shape shape) {
        for (std::size_t k = 0; k < shape.depth; k += strip_depth) {
            depth = std::min(strip_depth, shape.depth - k);
            for (std::size_t top = 0; top < shape.rows; top += panel_rows) {
                const std::size_t bottom = std::min(top + panel_rows, shape.rows);
                for (std::size_t j = 0; j < shape.columns; j += width) {
                    columns = std::min(width, shape.columns - j);
                    load(all.from(k, j));
                    std::size_t i = top;
                    for (; i + 4 <= bottom; i += 4) add_tile<4>(sum.from(i, j), left.from(i, k));
                    for (; i < bottom; ++i) add_tile<1>(sum.from(i, j), left.from(i, k));
                }
            }
        }
    }
};

void multiply_add_portable(Block<double> sum, Block<double> left, Block<double> right, Shape shape) {
    using Vector = double __attribute__((vector_size(16)));
    Strip<Vector> strip;
    strip.multiply_add(sum, left, right, shape);
}

#ifdef __x86_64__
[[gnu::target("avx2,fma")]] void multiply_add_avx2(Block<double> sum, Block<double> left, Block<double> right,
                                                   Shape shape) {
    using Vector = double __attribute__((vector_size(32)));
    Strip<Vector> strip;
    strip.multiply_add(sum, left, right, shape);
}

[[gnu::target("avx512f")]] void multiply_add_avx512(Block<double> sum, Block<double> left, Block<double> right,
                                                    Shape shape) {
    using Vector = double __attribute__((vector_size(64)));
    Strip<Vector> strip;
    strip.multiply_add(sum, left, right, shape);
}
#endif

}  // namespace

std::vector<DenseKernel> dense_kernels() {
    std::vector<DenseKernel> kernels{multiply_add_portable};
#ifdef __x86_64__
    for (const InstructionSet set : instruction_sets()) {
        if (set != InstructionSet::portable)
            kernels.push_back(set == InstructionSet::avx2 ? multiply_add_avx2 : multiply_add_avx512);
    }
#endif
    return kernels;
}

void multiply_add(Block<double> sum, Block<double> left, Block<double> right, Shape shape) {
    static const DenseKernel widest = dense_kernels().back();
    constexpr std::size_t worth_a_strip = 64;
    if (shape.rows * shape.depth * shape.columns < worth_a_strip) return multiply_add<double>(sum, left, right, shape);
    widest(sum, left, right, shape);
}

}  // namespace stones::chance
