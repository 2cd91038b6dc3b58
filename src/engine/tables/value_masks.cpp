#include "engine/tables/value_masks.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace stones {
namespace {

using ByteVector = std::uint8_t __attribute__((vector_size(16)));
using ByteBlock = std::array<ByteVector, 4>;

template <bool counts>
void gather_block(const std::uint8_t* start, std::span<const Take> takes, ByteBlock& once_out, ByteBlock& twice_out) {
    ByteBlock once{};
    ByteBlock twice{};
    for (const Take take : takes) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < once.size(); ++i) {
            ByteVector bytes;
            std::memcpy(&bytes, start - take + i * sizeof bytes, sizeof bytes);
            if constexpr (counts) twice[i] |= once[i] & bytes;
            once[i] |= bytes;
        }
    }
    once_out = once;
    twice_out = twice;
}

}  // namespace

ValueMasks::ValueMasks(std::vector<Take> takes, std::size_t columns, const Seating& seating, Induction& induction)
    : takes_(std::move(takes)),
      near_takes_(std::ranges::lower_bound(takes_, block) - takes_.begin()),
      seating_(seating),
      induction_(induction),
      counts_(induction.valuation().counting() != Counting::none),
      columns_(columns) {}

bool ValueMasks::add_row(std::span<const ValueId> row) {
    Mask mask = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        std::vector<int>& bits = columns_[i].bit_of_value;
        if (row[i] >= bits.size()) bits.resize(row[i] + 1, -1);
        if (bits[row[i]] < 0) {
            if (value_of_bit_.size() == 8 * sizeof(Mask)) return false;
            if (value_of_bit_.size() % 8 == 0) planes_.emplace_back(block + rows_);
            bits[row[i]] = static_cast<int>(value_of_bit_.size());
            columns_[i].bits |= Mask{1} << bits[row[i]];
            value_of_bit_.push_back(row[i]);
        }
        mask |= Mask{1} << bits[row[i]];
    }
    for (std::size_t plane = 0; plane < planes_.size(); ++plane)
        planes_[plane].push_back(static_cast<std::uint8_t>(mask >> 8 * plane));
    recent_[rows_++ % block] = mask;
    if (rows_ % block == 0) reach_from_next_block();
    auto [once, twice] = far_[rows_ % block];
    for (const Take take : std::span(takes_).first(near_takes_)) {
        const Mask below = recent_[(rows_ - take) % block];
        twice |= once & below;
        once |= below;
    }
    reached_ = {once, counts_ ? twice : 0};
    return true;
}

void ValueMasks::reach_from_next_block() {
    const std::span far(takes_.begin() + static_cast<std::ptrdiff_t>(near_takes_),
                        std::ranges::lower_bound(takes_, rows_ + block));
    far_ = {};
    for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
        ByteBlock once;
        ByteBlock twice;
        (counts_ ? gather_block<true> : gather_block<false>)(planes_[plane].data() + block + rows_, far, once, twice);
        for (std::size_t i = 0; i < block; ++i) {
            far_[i].first |= Mask{once[i / sizeof(ByteVector)][i % sizeof(ByteVector)]} << 8 * plane;
            far_[i].second |= Mask{twice[i / sizeof(ByteVector)][i % sizeof(ByteVector)]} << 8 * plane;
        }
    }
    unpaid_work_ += price::masked_take * static_cast<double>(block * far.size() * planes_.size());
}

ValueMasks::Mask ValueMasks::mask_of(std::uint64_t pile) const {
    Mask mask = 0;
    for (std::size_t plane = 0; plane < planes_.size(); ++plane)
        mask |= Mask{planes_[plane][block + pile]} << 8 * plane;
    return mask;
}

ValueMasks::Decision ValueMasks::decide(int mover, Reached reached) const {
    std::vector<Successor> successors;
    std::vector<Mask> bits;
    for (Mask rest = reached.first; rest != 0; rest &= rest - 1) {
        bits.push_back(rest & -rest);
        successors.push_back({value_of_bit_[std::countr_zero(rest)], (reached.second & bits.back()) != 0 ? 2U : 1U});
    }
    const std::vector<ValueId> tied = induction_.valuation().tied(seating_.mover(mover), successors);
    Decision decision;
    for (std::size_t i = 0; i < successors.size(); ++i) {
        if (std::ranges::count(tied, successors[i].value) == 0) continue;
        std::vector<Successor> ordered = successors;
        std::swap(ordered[0], ordered[i]);
        decision.tied |= bits[i];
        decision.outcomes.push_back(induction_.choose(seating_, mover, ordered));
    }
    if (decision.outcomes.empty()) decision.outcomes.push_back(induction_.choose(seating_, mover, successors));
    if (std::ranges::count(decision.outcomes, decision.outcomes[0]) == std::ssize(decision.outcomes)) decision.tied = 0;
    return decision;
}

ValueId ValueMasks::value(int mover) {
    induction_.meter().spend(price::cell + std::exchange(unpaid_work_, 0));
    Column& column = columns_[seating_.symmetric ? 0 : mover];
    const Reached reached{reached_.first & column.bits, reached_.second & column.bits};
    auto found = column.decisions.find(reached);
    if (found == column.decisions.end()) found = column.decisions.emplace(reached, decide(mover, reached)).first;
    const Decision& decision = found->second;
    if (decision.tied == 0) return decision.outcomes[0];

    const bool most = induction_.valuation().ties() == Ties::most;
    auto take = most ? std::ranges::upper_bound(takes_, rows_) - 1 : takes_.begin();
    Mask first = 0;
    for (; (first = mask_of(rows_ - *take) & decision.tied) == 0; take += most ? -1 : 1) ++unpaid_work_;
    return decision.outcomes[std::popcount(decision.tied & (first - 1))];
}

}  // namespace stones
