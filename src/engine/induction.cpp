#include "engine/induction.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace stones {
namespace {

constexpr std::size_t first_cache_size = 64;
constexpr std::size_t last_cache_size = 16384;

// The first word of a cache key. It is never 0, which marks a free entry.
std::uint64_t key_heading(const Seating& seating, int place, std::size_t successors) {
    return std::uint64_t{seating.id} << 32 | static_cast<std::uint64_t>(place) << 8 | successors << 1 | 1;
}

}  // namespace

Induction::Induction(Valuation& valuation, Meter& meter)
    : valuation_(valuation),
      meter_(meter),
      order_flip_(valuation.ties() == Ties::most ? ~std::uint64_t{0} : 0),
      counts_moves_(valuation.counting() != Counting::none),
      cache_(first_cache_size) {}

void Induction::start_tally(ValueId value) {
    if (value >= tallies_.size()) tallies_.resize(value + std::size_t{1});
    tallies_[value].seen = true;
    seen_.push_back(value);
}

template <class Compute>
ValueId Induction::remembered(const Key& key, Compute compute) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key) hash = std::rotl(hash, 9) + word;
    hash = (hash ^ hash >> 29) * 0x9e3779b97f4a7c15 >> 40;
    const Remembered& entry = cache_[hash & (cache_.size() - 1)];
    std::uint64_t differences = 0;
    for (std::size_t i = 0; i < key_words; ++i) differences |= entry.key[i] ^ key[i];
    if (differences == 0) return entry.value;
    const ValueId value = compute();
    if (++misses_ > cache_.size() && cache_.size() < last_cache_size) cache_.assign(4 * cache_.size(), {});
    cache_[hash & (cache_.size() - 1)] = {key, value};
    return value;
}

void Induction::gather_successors() {
    std::ranges::sort(seen_, {}, [&](ValueId value) { return tallies_[value].order; });
    successors_.resize(seen_.size());
    std::ranges::transform(seen_, successors_.begin(), [&](ValueId value) {
        const Tally tally = std::exchange(tallies_[value], {});
        return Successor{value, tally.moves, tally.weight};
    });
    seen_.clear();
}

ValueId Induction::choose(const Seating& seating, int mover, std::span<const Successor> successors) {
    const ValueId value = valuation_.choose(seating.mover(mover), successors);
    return seating.symmetric ? turned(seating, value, mover) : value;
}

ValueId Induction::conclude(const Seating& seating, int mover) {
    gather_successors();
    const auto compute = [&] { return choose(seating, mover, successors_); };
    if (successors_.size() >= key_words) return compute();
    Key key{key_heading(seating, mover, successors_.size())};
    for (std::size_t i = 0; i < successors_.size(); ++i) {
        const Successor& successor = successors_[i];
        if (counts_moves_ && successor.weight >= 1 << 16) return compute();
        key[i + 1] = successor.value | (counts_moves_ ? successor.weight << 48 | successor.moves << 32 : 0);
    }
    return remembered(key, compute);
}

ValueId Induction::turned(const Seating& seating, ValueId value, int by) {
    if (by == 0) return value;
    return remembered({key_heading(seating, by, 0), value}, [&] {
        std::vector<Seat> to = seating.seats;
        std::ranges::rotate(to, to.begin() + by);
        return valuation_.reseated(value, seating.seats, to);
    });
}

void Induction::keep_only(std::span<ValueId> values) {
    valuation_.keep_only(values);
    std::ranges::fill(cache_, Remembered{});
}

}  // namespace stones
