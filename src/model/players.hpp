// Who sits at the table, what each seat wants, and how it chooses.
#pragma once

#include <stones/rules.hpp>

#include <span>

namespace stones {

struct Preferences {
    /// Each seat plays for itself, and never at random.
    Preferences(int players, Ties tie_rule);

    [[nodiscard]] int players() const { return static_cast<int>(sides.size()); }
    [[nodiscard]] bool has_teams() const;
    [[nodiscard]] bool has_random_seats() const;
    /// Whether any move is drawn by lot.
    [[nodiscard]] bool has_chance() const { return ties == Ties::random || has_random_seats(); }

    /// What the seat maximises: its own payoff, or its team's total.
    [[nodiscard]] Rational utility(Seat seat, const Payoffs& payoffs) const;
    /// Whether each seat has the same utility in both.
    [[nodiscard]] bool alike(const Payoffs& one, const Payoffs& other) const;
    /// See Valuation::kind().
    [[nodiscard]] int kind(Seat seat) const;

    friend bool operator==(const Preferences&, const Preferences&) = default;

    Ties ties;
    std::vector<std::vector<Seat>> sides;  ///< For each seat: its team, or itself alone.
    std::vector<Rational> randomness;
};

struct Players {
    std::vector<std::string> names;
    Seat first = 0;
    Preferences preferences;
};

Rational total_of(const Payoffs& payoffs, std::span<const Seat> seats);

}  // namespace stones
