// From checked rules back to the settings that make them.
#include <fmt/format.h>

#include <algorithm>

#include <stones/rules.hpp>

#include "base/ranges.hpp"
#include "base/seats.hpp"
#include "base/text.hpp"
#include "rules/choices.hpp"
#include "rules/extras.hpp"
#include "rules/payoffs.hpp"
#include "rules/traits.hpp"

namespace stones {
namespace {

// 1e18 for a round number, since these settings are shown as commands to type.
std::string typed_number(const Integer& number) {
    const std::string digits = number.get_str();
    const std::size_t end = digits.find_last_not_of('0') + 1;
    return digits.size() - end < 6 ? digits : fmt::format("{}e{}", digits.substr(0, end), digits.size() - end);
}

void add_takes(const Rules& rules, Settings& settings) {
    if (!takes_are_shared(rules)) {
        for (Seat seat = 0; seat < rules.players(); ++seat) {
            settings.emplace("seat-takes", fmt::format("{}={}", seat + 1, rules.takes(seat).text()));
        }
        return;
    }
    const std::string text = rules.takes(0).text();
    const bool from_one =
        text.starts_with("1..") && text[3] != '0' && std::all_of(text.begin() + 3, text.end(), is_digit);
    settings.emplace(from_one ? "max-take" : "takes", text.substr(from_one ? 3 : 0));
}

}  // namespace

Settings Rules::settings() const {
    Settings settings = settings_of(players_of(*this));
    const auto add_if = [&](bool wanted, std::string_view key, const std::string& value) {
        if (wanted) settings.emplace(key, value);
    };
    std::vector<std::string> piles(piles_.size());
    std::ranges::transform(piles_, piles.begin(), typed_number);
    add_if(!piles.empty(), counts_up_ ? "count-to" : "pile", join(piles, ","));
    add_if(players() != 2, "players", std::to_string(players()));

    add_takes(*this, settings);
    if (opening_) settings.emplace("opening", opening_->text());
    if (except_) settings.emplace("except", except_->text());
    add_if(!reverse_on_.empty(), "reverse-on", values_text(reverse_on_));
    add_if(!skip_on_.empty(), "skip-on", values_text(skip_on_));
    add_if(stuck_ != Stuck::ends, "stuck", word_for(stuck_));
    const bool rounds = eliminate_ != Eliminate::none;
    add_if(rounds, "eliminate", word_for(eliminate_));
    add_if(rounds && payoffs_ != default_prizes(players()), "prizes", payoff_text(*this));
    const bool is_default =
        has_score(*this) ? payoffs_ == Payoffs(players()) : payoff_name(*this) == NamedPayoff::lasker;
    add_if(!rounds && !is_default, "payoff", payoff_text(*this));
    for (const auto& [seat, list] : extras_->payoffs_if)
        settings.emplace("payoff-if", fmt::format("{}={}", seat + 1, list_text(list)));
    if (extras_->score) settings.emplace("score", extras_->score->text());
    add_if(extras_->floats, "float", "");
    for (const auto& team : teams_) {
        if (team.size() == 1) settings.emplace("team", seat_list(team));
    }
    return settings;
}

}  // namespace stones
