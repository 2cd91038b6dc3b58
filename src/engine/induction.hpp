// The one step of backward induction: from the values that a position's moves lead to, the value of the position.
// The tables differ only in how they number positions and in which order they come to them.
#pragma once

#include <array>
#include <vector>

#include <stones/rules.hpp>

#include "base/meter.hpp"
#include "engine/values/valuation.hpp"

namespace stones {

/// The seats of one round. A place is an index into them.
struct Seating {
    /// In a symmetric seating, every move is valued as if place 0 made it.
    [[nodiscard]] Mover mover(int place) const { return Mover::among(seats, symmetric ? 0 : place); }

    std::vector<Seat> seats;
    /// All are of one kind. Then only the positions after a move by place 0 are stored, and the rest are turned round.
    bool symmetric = false;
    std::uint32_t id = 0;  ///< Tells apart the seatings that share an Induction.
};

class Induction {
public:
    Induction(Valuation& valuation, Meter& meter);

    [[nodiscard]] Valuation& valuation() const { return valuation_; }
    [[nodiscard]] Meter& meter() const { return meter_; }

    /// Notes a move, made from any of `copies` equal piles. `order` grows with the size of the take.
    void add_move(ValueId value, std::uint64_t order, std::uint64_t copies = 1, bool is_new = true) {
        add(value, order ^ order_flip_, is_new ? 1 : 0, copies);
    }

    /// Notes `count` moves that lead to one value, with the least and the greatest of their orders.
    void add_moves(ValueId value, std::uint64_t least, std::uint64_t greatest, std::uint64_t count) {
        add(value, order_flip_ == 0 ? least : ~greatest, count, count);
    }

    /// The value with a score for the mover on top.
    ValueId scored(ValueId value, const Seating& seating, int mover, const Integer& score) {
        const Prize prize{seating.mover(mover).seat, score};
        return score == 0 ? value : valuation_.paid(value, {&prize, 1});
    }

    /// The value of the position whose moves were noted. In a symmetric seating, those are valued as if place 0 had
    /// made them.
    ValueId conclude(const Seating& seating, int mover);

    /// The same for these, which are in the order of the tie rule.
    ValueId choose(const Seating& seating, int mover, std::span<const Successor> successors);

    /// In a symmetric seating: the value with everyone moved `by` places on.
    ValueId turned(const Seating& seating, ValueId value, int by);

    /// See Valuation::keep_only().
    void keep_only(std::span<ValueId> values);

private:
    struct Tally {
        std::uint64_t moves = 0;
        std::uint64_t weight = 0;
        std::uint64_t order = ~std::uint64_t{0};
        bool seen = false;
    };

    // Few combinations of values ever meet, so a small cache spares nearly all exact arithmetic.
    static constexpr std::size_t key_words = 7;
    using Key = std::array<std::uint64_t, key_words>;
    struct Remembered {
        Key key{};
        ValueId value = 0;
    };

    void add(ValueId value, std::uint64_t order, std::uint64_t moves, std::uint64_t weight) {
        if (value >= tallies_.size() || !tallies_[value].seen) [[unlikely]]
            start_tally(value);
        // Most moves lead to a value that has been seen, and then nothing need be written.
        Tally& tally = tallies_[value];
        if (order < tally.order) tally.order = order;
        if (counts_moves_) {
            tally.moves += moves;
            tally.weight += weight;
        }
    }

    void start_tally(ValueId value);
    void gather_successors();
    template <class Compute>
    ValueId remembered(const Key& key, Compute compute);

    Valuation& valuation_;
    Meter& meter_;
    std::uint64_t order_flip_;
    bool counts_moves_;
    std::vector<Tally> tallies_;  // By value.
    std::vector<ValueId> seen_;
    std::vector<Successor> successors_;
    std::vector<Remembered> cache_;
    std::uint64_t misses_ = 0;
};

}  // namespace stones
