// Payoff lists, named and written out.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <stones/rules.hpp>

namespace stones {

enum class NamedPayoff { lasker, last_wins, last_loses, podium };

/// One number for each player, and the text that gives them.
Payoffs payoff_list(std::string_view text, int players, std::string_view flag);
std::string list_text(const Payoffs& payoffs);
/// In seat order, by the value of --payoff unless --payoff-if has a list for that seat.
Payoffs payoffs_after(Seat last_taker, Payoffs from_last_taker, const std::map<Seat, Payoffs>& payoffs_if);

/// The value of --payoff.
Payoffs parse_payoff(std::string_view text, int players);
/// The value of --prizes.
Payoffs parse_prizes(std::string_view text, int players);
Payoffs default_prizes(int players);

/// Which named list the rules use, if any.
std::optional<NamedPayoff> payoff_name(const Rules& rules);
/// The rules' list by its name where it has one, as parse_payoff() and parse_prizes() read it.
std::string payoff_text(const Rules& rules);

}  // namespace stones
