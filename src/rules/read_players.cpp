#include "rules/read_players.hpp"

#include <algorithm>

#include "base/numbers.hpp"
#include "base/seats.hpp"
#include "rules/choices.hpp"

namespace stones {
namespace {

std::vector<Rational> read_randomness(const Settings& settings, const std::vector<std::string>& names) {
    // The last entry is for "all", to which a seat's own entry is an exception.
    std::vector<std::optional<Rational>> given(names.size() + 1);
    for (const std::string_view text : repeated_setting(settings, "random")) {
        const std::size_t equals = text.find('=');
        const std::string_view who = trim(text.substr(0, equals));
        const Rational chance =
            equals == std::string_view::npos ? Rational(1) : parse_probability(text.substr(equals + 1), "--random");
        const auto all = static_cast<Seat>(names.size());
        for (const Seat seat : who == "all" ? std::vector{all} : parse_seats(who, names, "--random")) {
            if (given[seat] && *given[seat] != chance)
                fail_on("--random", "--random gives {} two chances; keep one", quoted(who));
            given[seat] = chance;
        }
    }
    std::vector<Rational> chances(names.size());
    for (std::size_t seat = 0; seat < names.size(); ++seat)
        chances[seat] = given[seat].value_or(given.back().value_or(0));
    return chances;
}

void add_randomness(const std::vector<Rational>& chances, Settings& settings) {
    const bool alike = std::ranges::count(chances, chances[0]) == std::ssize(chances);
    for (std::size_t seat = 0; seat < (alike ? 1 : chances.size()); ++seat) {
        if (chances[seat] == 0) continue;
        const std::string who = alike ? "all" : std::to_string(seat + 1);
        settings.emplace("random", chances[seat] == 1 ? who : who + "=" + chances[seat].get_str());
    }
}

Preferences preferences_of(Ties ties, const std::vector<std::vector<Seat>>& teams, std::vector<Rational> randomness) {
    Preferences preferences(static_cast<int>(randomness.size()), ties);
    preferences.randomness = std::move(randomness);
    for (const auto& team : teams) {
        for (const Seat seat : team) preferences.sides[seat] = team;
    }
    return preferences;
}

}  // namespace

std::optional<std::string_view> setting(const Settings& settings, std::string_view key) {
    const auto found = settings.find(key);
    return found == settings.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

std::vector<std::string_view> repeated_setting(const Settings& settings, std::string_view key) {
    std::vector<std::string_view> values;
    for (auto [at, end] = settings.equal_range(key); at != end; ++at) values.emplace_back(at->second);
    return values;
}

std::vector<std::vector<Seat>> read_teams(const Settings& settings, const std::vector<std::string>& names) {
    std::vector<std::vector<Seat>> teams;
    std::vector<bool> taken(names.size());
    for (const std::string_view text : repeated_setting(settings, "team")) {
        teams.push_back(parse_seats(text, names, "--team"));
        for (const Seat seat : teams.back()) {
            if (taken[seat]) fail_on("--team", "--team: seat {} is in two teams; leave it out of one", seat + 1);
            taken[seat] = true;
        }
    }
    std::ranges::sort(teams);
    return teams;
}

Players read_players(const Settings& settings, int count) {
    const auto given = setting(settings, "names");
    const std::vector<std::string> names = given ? parse_names(*given, count) : default_names(count);
    Ties ties = Ties::fewest;
    read_choice(settings, "ties", ties);
    return {names, parse_seat(setting(settings, "first").value_or("1"), names, "--first"),
            preferences_of(ties, read_teams(settings, names), read_randomness(settings, names))};
}

Players players_of(const Rules& rules) {
    return {rules.names(), rules.first(), preferences_of(rules.ties(), rules.teams(), rules.randomness())};
}

Settings settings_of(const Players& players) {
    const Preferences& preferences = players.preferences;
    Settings settings;
    if (players.first != 0) settings.emplace("first", std::to_string(players.first + 1));
    if (players.names != default_names(preferences.players())) settings.emplace("names", join(players.names, ","));
    if (preferences.ties != Ties::fewest) settings.emplace("ties", word_for(preferences.ties));
    for (Seat seat = 0; seat < preferences.players(); ++seat) {
        const std::vector<Seat>& side = preferences.sides[seat];
        if (side.size() > 1 && side.front() == seat) settings.emplace("team", seat_list(side));
    }
    add_randomness(preferences.randomness, settings);
    return settings;
}

}  // namespace stones
