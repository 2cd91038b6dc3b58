// Seats as people type and read them.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <stones/number.hpp>

namespace stones {

/// Alice, Bob, Cindy, ... Zoe, and then "Seat 27".
std::vector<std::string> default_names(int players);

/// The comma list of --names: one for each player, all different.
std::vector<std::string> parse_names(std::string_view text, int players);

/// A number from 1, or a player's name.
Seat parse_seat(std::string_view text, std::span<const std::string> names, std::string_view flag);

/// A comma list of those, and of ranges such as 2..5. Ascending; a repeated seat is an error.
std::vector<Seat> parse_seats(std::string_view text, std::span<const std::string> names, std::string_view flag);

/// "2,3" or "1,5..9", as parse_seats() reads it.
std::string seat_list(std::span<const Seat> seats);

/// The seats below `players` that are not among the given ones.
std::vector<Seat> other_seats(std::span<const Seat> seats, int players);

/// Visits each set of that many seats, in dictionary order, until visit() gives false.
void for_each_subset(int players, int size, const std::function<bool(const std::vector<Seat>&)>& visit);

}  // namespace stones
