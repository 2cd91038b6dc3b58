// High powers of a number, to a double's full accuracy.
#pragma once

#include <vector>

#include "chance/extended_float.hpp"

namespace stones::chance {

/// Multiplying k times over would lose k roundings. This looks each power up as the product of two that are right.
class Powers {
public:
    Powers(const mpf_class& base, std::uint64_t highest) {
        mpf_class power(1, base.get_prec());
        for (; low_.size() < run; power *= base) low_.emplace_back(power);
        const mpf_class stride = power;
        for (power = 1; high_.size() <= highest / run; power *= stride) high_.emplace_back(power);
    }

    ExtendedFloat operator[](std::uint64_t exponent) const { return high_[exponent / run] * low_[exponent % run]; }

private:
    static constexpr std::size_t run = 256;

    std::vector<ExtendedFloat> low_;
    std::vector<ExtendedFloat> high_;
};

}  // namespace stones::chance
