#include "rules/keys.hpp"

#include <algorithm>
#include <array>

#include <stones/rules.hpp>

#include "base/fail.hpp"
#include "base/text.hpp"

namespace stones {

std::span<const RuleKey> rule_keys() {
    static constexpr std::array<RuleKey, 23> keys{{
        {"pile", "N[,N...]", "one or more piles; a move takes from one of them"},
        {"count-to", "N", "the same game as --pile N, told as counting up"},
        {"players", "N", "2 to 64 (default 2)"},
        {"first", "SEAT", "who opens (default 1)"},
        {"names", "NAME,...", "the players' names (default Alice, Bob, Cindy, ...)"},
        {"max-take", "K", "short for --takes 1..K"},
        {"takes", "SET",
         "the legal takes, such as 1,3,4 or 1..pile/2 or 1..2*last; also any, squares, primes, fibonacci, powers-of-2 "
         "and divisors"},
        {"seat-takes", "SEAT=SET", "that seat's own takes; repeatable", true},
        {"opening", "SET", "the takes for the first move of a round"},
        {"except", "SET", "takes that are never legal"},
        {"payoff", "NAME|LIST",
         "lasker (the default), last-wins, last-loses, podium, none, or one number for each player from the last taker "
         "on"},
        {"payoff-if", "SEAT=LIST", "the payoffs, in seat order, when that seat is the last taker; repeatable", true},
        {"score", "EXPR",
         "each take pays the mover this, which may use take, pile and last; --payoff then defaults to none"},
        {"stuck", "ends|last|pass", "what happens to a player with no legal take (default ends)"},
        {"ties", "fewest|most|random", "the choice among equally good moves (default fewest)"},
        {"prefer", "SEAT=LIST",
         "among equally good moves, that seat, or all, wants more for each of these in turn, or less after a minus: a "
         "seat, next, previous or others; repeatable",
         true},
        {"team", "SEATS", "these seats maximise their summed payoff; repeatable", true},
        {"random", "SEAT[=P]", "that seat, or all, moves at random with probability P (default 1); repeatable", true},
        {"float", "", "with chance: floating point, right to 9 digits, in place of long fractions"},
        {"reverse-on", "K[,K...]", "taking exactly one of these reverses the direction of play"},
        {"skip-on", "K[,K...]", "taking exactly one of these jumps over the next seat"},
        {"eliminate", "last|next", "play in rounds: the last taker, or the next seat, leaves after each"},
        {"prizes", "LIST", "with --eliminate: the payoffs from the survivor down to the first one out"},
    }};
    return keys;
}

const RuleKey& rule_key(std::string_view name, std::string_view where) {
    const auto key = std::ranges::find(rule_keys(), name, &RuleKey::name);
    if (key != rule_keys().end()) return *key;
    std::vector<std::string> names;
    for (const RuleKey& known : rule_keys()) names.emplace_back(known.name);
    fail("{}: unknown key {}; did you mean {}?", where, quoted(name), nearest(name, names));
}

Settings overridden(Settings base, const Settings& changes) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> replaces{{{"pile", "count-to"},
                                                                                     {"count-to", "pile"},
                                                                                     {"takes", "max-take"},
                                                                                     {"max-take", "takes"},
                                                                                     {"eliminate", "payoff"},
                                                                                     {"payoff", "eliminate"},
                                                                                     {"payoff", "prizes"}}};
    const auto seat_of = [](std::string_view value) { return trim(value.substr(0, value.find('='))); };
    const auto gives_way = [&](const auto& old, const auto& change) {
        if (old.first != change.first) {
            const std::pair<std::string_view, std::string_view> keys(change.first, old.first);
            return std::ranges::find(replaces, keys) != replaces.end();
        }
        const bool by_seat =
            old.first == "seat-takes" || old.first == "random" || old.first == "prefer" || old.first == "payoff-if";
        return !by_seat || seat_of(change.second) == "all" || seat_of(old.second) == seat_of(change.second);
    };
    for (const auto& change : changes) std::erase_if(base, [&](const auto& old) { return gives_way(old, change); });
    base.insert(changes.begin(), changes.end());
    return base;
}

}  // namespace stones
