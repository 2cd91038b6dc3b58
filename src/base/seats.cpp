#include "base/seats.hpp"

#include <algorithm>
#include <array>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace stones {

std::vector<std::string> default_names(int players) {
    constexpr std::array<std::string_view, 26> by_letter{
        "Alice", "Bob",  "Cindy", "Dave",  "Erin", "Frank", "Grace", "Hugo", "Iris",   "Jack",  "Kate", "Leo",  "Mia",
        "Noah",  "Olga", "Paul",  "Quinn", "Rosa", "Sam",   "Tina",  "Uma",  "Victor", "Wendy", "Xavi", "Yara", "Zoe"};
    std::vector<std::string> names(static_cast<std::size_t>(players));
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        names[seat] = seat < by_letter.size() ? std::string(by_letter[seat]) : fmt::format("Seat {}", seat + 1);
    }
    return names;
}

std::vector<std::string> parse_names(std::string_view text, int players) {
    const std::vector<std::string_view> given = split(text, ',');
    std::vector<std::string> names = default_names(players);
    if (given.size() != names.size()) {
        fail_on("--names", "--names {} has {} for {} players; give one for each, or change --players", quoted(text),
                counted(given.size(), "name"), players);
    }
    for (std::size_t seat = 0; seat < given.size(); ++seat) {
        if (given[seat].empty())
            fail_on("--names", "--names {}: seat {} has no name; give it one", quoted(text), seat + 1);
        if (std::ranges::count(given, given[seat]) > 1) {
            fail_on("--names", "--names: two seats are called {}; give each its own name", quoted(given[seat]));
        }
        names[seat] = given[seat];
    }
    return names;
}

Seat parse_seat(std::string_view text, std::span<const std::string> names, std::string_view flag) {
    text = trim(text);
    const bool is_name = std::ranges::count(names, text) > 0 && !std::ranges::all_of(text, is_digit);
    if (!is_name && !text.empty() && is_digit(text[0])) {
        const Integer number = parse_whole(text, flag);
        if (number >= 1 && number <= names.size()) return static_cast<Seat>(number.get_si()) - 1;
    }
    auto named = std::ranges::find(names, text);
    if (named == names.end()) named = std::ranges::find(names, lower_case(text), lower_case);
    if (named == names.end() || (!is_name && is_digit(text[0]))) {
        fail_on(flag, "{}: there is no seat {}; give a number from 1 to {}, or a name", flag, quoted(text),
                names.size());
    }
    return static_cast<Seat>(named - names.begin());
}

std::vector<Seat> parse_seats(std::string_view text, std::span<const std::string> names, std::string_view flag) {
    std::vector<Seat> seats;
    for (const std::string_view item : split(text, ',')) {
        const std::size_t dots = std::ranges::count(names, item) > 0 ? std::string_view::npos : item.find("..");
        const Seat first = parse_seat(item.substr(0, dots), names, flag);
        const Seat last = dots == std::string_view::npos ? first : parse_seat(item.substr(dots + 2), names, flag);
        if (last < first) fail_on(flag, "{}: the range {} is empty; put the lower seat first", flag, quoted(item));
        for (Seat seat = first; seat <= last; ++seat) {
            if (std::ranges::count(seats, seat) > 0)
                fail_on(flag, "{}: seat {} is listed twice; list it once", flag, seat + 1);
            seats.push_back(seat);
        }
    }
    std::ranges::sort(seats);
    return seats;
}

std::string seat_list(std::span<const Seat> seats) {
    std::vector<std::string> items;
    for (std::size_t first = 0; first < seats.size();) {
        std::size_t end = first + 1;
        while (end < seats.size() && seats[end] == seats[end - 1] + 1) ++end;
        const bool is_long = end - first > 3;
        items.push_back(is_long ? fmt::format("{}..{}", seats[first] + 1, seats[end - 1] + 1)
                                : std::to_string(seats[first] + 1));
        first = is_long ? end : first + 1;
    }
    return join(items, ",");
}

std::vector<Seat> other_seats(std::span<const Seat> seats, int players) {
    std::vector<Seat> others;
    for (Seat seat = 0; seat < players; ++seat) {
        if (std::ranges::find(seats, seat) == seats.end()) others.push_back(seat);
    }
    return others;
}

void for_each_subset(int players, int size, const std::function<bool(const std::vector<Seat>&)>& visit) {
    std::vector<char> is_in(players);
    std::fill_n(is_in.begin(), size, 1);
    std::vector<Seat> seats;
    do {
        seats.clear();
        for (Seat seat = 0; seat < players; ++seat) {
            if (is_in[seat] != 0) seats.push_back(seat);
        }
    } while (visit(seats) && std::prev_permutation(is_in.begin(), is_in.end()));
}

}  // namespace stones
