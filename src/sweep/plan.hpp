// What a Sweep holds: which games it means, in what order, and how they are dealt to shards.
#pragma once

#include <stones/sweep.hpp>
#include "sweep/family.hpp"

namespace stones {

/// A take set must fit a word, with room to count past the last.
inline constexpr unsigned max_swept_take = 62;

struct PileSpan {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

struct Sweep::Plan {
    explicit Plan(const Settings& given);

    /// The place in the whole sweep, from 0, of the shard's game at `place`. The games are dealt in rounds of one for
    /// each shard, and each round starts at a scrambled shard: dealt in plain turn, one of two shards would get all
    /// the sets that hold a take of 1, which are the quicker. Stored shards depend on this formula.
    [[nodiscard]] std::uint64_t dealt(std::uint64_t place) const {
        const auto start = static_cast<std::uint64_t>(__uint128_t{place * 0x9e3779b97f4a7c15} * shard.count >> 64);
        const std::uint64_t turn = start + shard.index - 1;
        return place * shard.count + (turn < shard.count ? turn : turn - shard.count);
    }

    /// For Kind::games: the fields that name the game at a place in the whole sweep, and its rules.
    [[nodiscard]] GameRow game_at(std::uint64_t place) const;
    [[nodiscard]] Rules rules_of(const GameRow& game) const;
    [[nodiscard]] Rules rules_of(TakeBits takes) const;
    [[nodiscard]] Rules rules_of(const std::vector<std::int64_t>& letter_values) const;

    /// How many games make enough work to hand to a thread, and little enough to lose.
    [[nodiscard]] std::uint64_t batch() const;

    Kind kind = Kind::games;
    Settings settings;
    Settings fixed_rules;  ///< Those that all the games share.
    std::optional<Rules> last_game;
    std::optional<std::uint64_t> search;
    Shard shard;
    std::uint64_t whole_size = 0;
    std::uint64_t size = 0;

    unsigned sets_up_to = 0;
    bool grundy = false;
    /// As in LaneSearch, when the lane kernel covers the rules.
    std::optional<std::vector<int>> lane_preference;

    std::vector<std::string> payoffs;  ///< Empty for a game in rounds.
    std::vector<std::uint64_t> players;
    std::vector<Take> max_takes;    ///< Empty when the takes are given in another way.
    std::optional<PileSpan> piles;  ///< A range of single piles. One position is in `fixed_rules` instead.

    std::optional<Family> family;
    Settings lettered_rules;  ///< Those that may use its letters.

private:
    void read_sets();
    void read_ranges();
    void read_family();
    void settle_grundy();

    void settle_fixed_rules();
    std::optional<std::string> take_setting(std::string_view key);
};

/// Whether its rows hold a Fairness.
inline bool weighs_piles(const Sweep& sweep) { return sweep.plan().piles || !sweep.last_game().piles().empty(); }

/// The stretch, cut at the end of the shard.
Stretch within(const Sweep& sweep, Stretch stretch);

/// How the games are solved, in a sentence for Options::on_method.
std::string method_of(const Sweep& sweep);

/// Options for one game among many: one thread, the sweep's own search, and no reports unless it is the only game.
Options options_for_one_game(const Sweep& sweep, const Options& options);

}  // namespace stones
