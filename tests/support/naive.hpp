// A second, plain reading of the rules, which shares no code with the engine beyond reading the settings.
// It follows the definitions word for word, and is fit only for small games.
#pragma once

#include <map>
#include <optional>
#include <set>

#include <stones/rules.hpp>

namespace stones::test {

struct NaiveState {
    std::vector<int> piles;
    Seat mover = 0;  ///< Passes are already behind it.
    Seat last_taker = 0;
    int direction = 1;
    int last = 0;
    std::vector<Seat> out;
    bool over = false;

    auto operator<=>(const NaiveState&) const = default;
};

struct NaiveMove {
    std::size_t pile_index;
    int take;
    NaiveState after;
    Rational score;
};

class NaiveGame {
public:
    explicit NaiveGame(Rules rules) : rules_(std::move(rules)) {}

    [[nodiscard]] NaiveState start() const;
    /// By pile and then by take.
    [[nodiscard]] std::vector<NaiveMove> moves(const NaiveState& state) const;
    [[nodiscard]] Payoffs payoffs(const NaiveState& state) const;
    [[nodiscard]] Rational utility(Seat seat, const Payoffs& payoffs) const;

    Payoffs value(const NaiveState& state);
    /// With its score.
    Payoffs value(const NaiveState& state, const NaiveMove& move);
    /// Those of the best that the mover's wishes leave.
    std::vector<NaiveMove> favourite_moves(const NaiveState& state);
    std::vector<NaiveMove> best_moves(const NaiveState& state);
    std::set<Payoffs> outcomes(const NaiveState& state);
    Rational guaranteed(const NaiveState& state, const std::vector<Seat>& members);
    /// With equal parts unless they are given.
    bool is_self_enforcing(const std::vector<Seat>& members, const std::vector<Rational>& parts = {});

private:
    [[nodiscard]] Seat next_seat(const NaiveState& state, Seat seat, int direction) const;
    [[nodiscard]] std::vector<int> takes(const NaiveState& state, int pile) const;
    [[nodiscard]] bool can_move(const NaiveState& state) const;
    [[nodiscard]] NaiveState new_round(std::vector<Seat> out, Seat opener) const;
    [[nodiscard]] NaiveState settled(NaiveState state) const;
    bool pact_holds(const NaiveState& state, const std::vector<Seat>& members, const Rational& sum,
                    const Payoffs& shares, std::map<NaiveState, bool>& known);

    Rules rules_;
    std::map<NaiveState, Payoffs> values_;
    std::map<NaiveState, std::set<Payoffs>> outcomes_;
    std::map<std::pair<std::vector<Seat>, NaiveState>, Rational> guarantees_;
};

bool is_among(const std::vector<Seat>& seats, Seat seat);
Rational sum_over(const std::vector<Seat>& seats, const Payoffs& payoffs);

}  // namespace stones::test
