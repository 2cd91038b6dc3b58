#include "rules/payoffs.hpp"

#include <algorithm>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace stones {
namespace {

// In the order of NamedPayoff.
const std::vector<std::string>& payoff_names() {
    static const std::vector<std::string> names{"lasker", "last-wins", "last-loses", "podium"};
    return names;
}

Payoffs named_payoffs(NamedPayoff name, int players) {
    Payoffs payoffs(static_cast<std::size_t>(players));
    payoffs.front() = name == NamedPayoff::last_loses ? -1 : name == NamedPayoff::podium ? players - 1 : 1;
    if (name == NamedPayoff::lasker) payoffs.back() = -1;
    for (int place = 1; name == NamedPayoff::podium && place < players; ++place) payoffs[place] = place - 1;
    return payoffs;
}

}  // namespace

Payoffs payoff_list(std::string_view text, int players, std::string_view flag) {
    Payoffs payoffs;
    for (const std::string_view item : split(text, ',')) payoffs.push_back(parse_rational(item, flag));
    if (std::ssize(payoffs) != players) {
        fail_on(flag, "{} {} has {} for {} players; give one for each, or change --players", flag, quoted(text),
                counted(payoffs.size(), "number"), players);
    }
    return payoffs;
}

Payoffs payoffs_after(Seat last_taker, Payoffs from_last_taker, const std::map<Seat, Payoffs>& payoffs_if) {
    if (const auto own = payoffs_if.find(last_taker); own != payoffs_if.end()) return own->second;
    std::ranges::rotate(from_last_taker, from_last_taker.end() - last_taker);
    return from_last_taker;
}

Payoffs parse_payoff(std::string_view text, int players) {
    text = trim(text);
    if (text == "none") return Payoffs(players);
    const auto& names = payoff_names();
    const auto name = std::ranges::find(names, text);
    if (name != names.end()) return named_payoffs(static_cast<NamedPayoff>(name - names.begin()), players);
    if (std::ranges::none_of(text, is_digit)) {
        fail_on("--payoff", "--payoff: unknown name {}; did you mean {}? The names are {}, or none", quoted(text),
                text.starts_with("mis") ? "last-loses" : nearest(text, names), join(names, ", "));
    }
    return payoff_list(text, players, "--payoff");
}

Payoffs parse_prizes(std::string_view text, int players) { return payoff_list(text, players, "--prizes"); }

Payoffs default_prizes(int players) {
    Payoffs prizes;
    for (int prize = players - 1; prize >= 0; --prize) prizes.emplace_back(prize);
    return prizes;
}

std::optional<NamedPayoff> payoff_name(const Rules& rules) {
    if (rules.eliminate() != Eliminate::none) return std::nullopt;
    for (const auto name :
         {NamedPayoff::lasker, NamedPayoff::last_wins, NamedPayoff::last_loses, NamedPayoff::podium}) {
        if (rules.payoffs() == named_payoffs(name, rules.players())) return name;
    }
    return std::nullopt;
}

std::string list_text(const Payoffs& payoffs) {
    std::vector<std::string> numbers;
    for (const Rational& payoff : payoffs) numbers.push_back(payoff.get_str());
    return join(numbers, ",");
}

std::string payoff_text(const Rules& rules) {
    if (const auto name = payoff_name(rules)) return payoff_names()[static_cast<std::size_t>(*name)];
    return list_text(rules.payoffs());
}

}  // namespace stones
