// Which values a pile's moves lead to, for a long list of takes, found for 64 piles at once.
//
// Each value that a column has held gets a bit, and each pile a mask with the bits of its cells. The values that the
// moves from a pile reach are the OR of the masks one take below it. The masks are stored as planes of bytes, so a take
// that reaches back past a whole block costs one OR of 64 bytes for all the piles of the block.
#pragma once

#include <array>
#include <boost/container_hash/hash.hpp>
#include <unordered_map>

#include "engine/induction.hpp"

namespace stones {

class ValueMasks {
public:
    /// The takes are ascending. The valuation must not need Counting::exact.
    ValueMasks(std::vector<Take> takes, std::size_t columns, const Seating& seating, Induction& induction);

    /// Records the next pile. False when its values need more bits than there are, after which this is of no use.
    bool add_row(std::span<const ValueId> row);
    /// The value, at the pile after those recorded, when this place has a move.
    ValueId value(int mover);

private:
    static constexpr std::size_t block = 64;
    using Mask = std::uint64_t;
    using Reached = std::pair<Mask, Mask>;  // By one move or more, and by two or more.

    struct Decision {
        Mask tied = 0;                  // If not 0, the first of these in the order of the tie rule decides.
        std::vector<ValueId> outcomes;  // One for each bit of `tied`, or else just one.
    };
    struct Column {
        Mask bits = 0;
        std::vector<int> bit_of_value;
        std::unordered_map<Reached, Decision, boost::hash<Reached>> decisions;
    };

    void reach_from_next_block();
    [[nodiscard]] Decision decide(int mover, Reached reached) const;
    [[nodiscard]] Mask mask_of(std::uint64_t pile) const;

    std::vector<Take> takes_;
    std::size_t near_takes_;
    const Seating& seating_;
    Induction& induction_;
    bool counts_;
    std::vector<Column> columns_;
    std::vector<ValueId> value_of_bit_;
    std::vector<std::vector<std::uint8_t>> planes_;  // Each starts with a block of zeros, for the piles below 0.
    std::uint64_t rows_ = 0;
    std::array<Mask, block> recent_{};
    std::array<Reached, block> far_{};
    Reached reached_;
    double unpaid_work_ = 0;
};

}  // namespace stones
