#include "script/game_source.hpp"

#include <cmath>

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "rules/payoffs.hpp"

namespace stones::script {
namespace {

// By their continued fractions, as far as those agree. Both are positive.
Rational simplest_between(const Rational& low, const Rational& high) {
    const Integer whole(low);
    if (whole == low) return low;
    if (whole + 1 <= high) return whole + 1;
    return whole + 1 / simplest_between(1 / (high - whole), 1 / (low - whole));
}

}  // namespace

Declarations read_declarations(const SettingText& text_of, bool has_payoffs) {
    constexpr std::size_t most_piles = 1000;
    Declarations declared;
    declared.about = text_of("about", "").substr(0, longest_words);
    const int players = declared.players =
        static_cast<int>(parse_count(text_of("players", "2"), "players", 1, Rules::max_players));
    declared.first = static_cast<Seat>(parse_count(text_of("first", "1"), "first", 1, players)) - 1;
    const std::string piles = text_of("pile", "");
    for (const std::string_view pile : piles.empty() ? std::vector<std::string_view>() : split(piles, ','))
        declared.piles.push_back(parse_whole(pile, "pile"));
    if (declared.piles.size() > most_piles) fail("there may be up to {} piles", grouped(most_piles));
    declared.has_payoffs = has_payoffs;
    if (!has_payoffs) {
        declared.payoff = text_of("payoff", players == 1 ? "last-wins" : "lasker");
        declared.from_last_mover =
            declared.payoff == "none" ? Payoffs(players) : parse_payoff(declared.payoff, players);
    }
    declared.endless = Payoffs(players);
    return declared;
}

Rational fraction_meant(double number, std::string_view what) {
    constexpr double float_slack = 1e-14;
    if (!std::isfinite(number)) fail("{} must be a finite number; look for a division by 0", what);
    if (number == std::floor(number)) return number;
    const Rational size = std::abs(number);
    const Rational simplest = simplest_between(size - size * float_slack, size + size * float_slack);
    return number < 0 ? Rational(-simplest) : simplest;
}

}  // namespace stones::script
