#include "render/collusion/phrases.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "base/seats.hpp"
#include "base/text.hpp"
#include "render/game/words.hpp"
#include "render/narrator/narrator.hpp"

namespace stones::render {

std::string forcing_words(const Narrator& game, std::span<const Seat> members, const Rational& sum) {
    const std::vector<Seat> others = other_seats(members, game.players());
    const auto [least, greatest] = game.bounds(members);
    const std::string_view or_better = sum != greatest ? " or better" : "";
    if (members.size() == 1) return fmt::format("be sure to {}{}", game.result_words(sum).bare, or_better);
    if (others.size() == 1 && sum != least && game.traits().total) {
        return fmt::format("make {} {}{}", game.names()[others[0]], game.result_words(*game.traits().total - sum).bare,
                           sum != greatest ? " at best" : "");
    }
    return fmt::format("force {} between them", signed_text(sum));
}

std::string reach_in_words(const Narrator& game, const PileSet& piles) {
    const std::string size = game.size_noun();
    const std::string list = piles_in_words(piles, "and every " + size);
    const std::string where = "at " + (list.empty() ? "no " + size : list);
    if (!piles.period) return fmt::format("{} (looking no further than {})", where, piles.end - 1);
    if (!list.ends_with("...") || piles.period->length == 1) return where + " (proved)";
    return fmt::format("{} (proved: this {})", where, period_in_words(game, *piles.period));
}

std::vector<Seat> worse_off(const CoalitionValue& coalition, const Payoffs& selfish, std::span<const Rational> parts) {
    std::vector<Seat> seats;
    for (std::size_t i = 0; i < coalition.members.size(); ++i) {
        const Rational part = parts.empty() ? Rational(1, coalition.members.size()) : parts[i];
        if (selfish[coalition.members[i]] > part * coalition.guaranteed) seats.push_back(coalition.members[i]);
    }
    return seats;
}

std::string pact_word(const CoalitionValue& coalition, const Payoffs& selfish, std::span<const Rational> parts) {
    if (!coalition.self_enforcing) return {};
    if (!*coalition.self_enforcing) return gain_of(coalition) < 0 ? "not worth joining" : "needs trust";
    return worse_off(coalition, selfish, parts).empty() ? "lasts" : "not worth joining";
}

std::string selfish_premise(const Narrator& game, std::optional<bool> determined) {
    return game.is_tie_free() || (determined == true && game.ties() != Ties::random) ? ""
                                                                                     : " (" + game.tie_premise() + ")";
}

std::string_view propp_word(ProppClass kind) {
    constexpr std::array<std::string_view, 4> words{"next", "other", "previous", "none"};
    return words[static_cast<std::size_t>(kind)];
}

void note_propp(Page& page, const Narrator& game, const std::optional<ProppFindings>& findings) {
    if (!findings) return;
    std::string_view label = "Propp";
    if (findings->at_start) {
        const bool none = *findings->at_start == ProppClass::none;
        page.note(std::exchange(label, ""),
                  none ? "in this position no one can force a win alone: class Q"
                       : fmt::format("in this position the {} player can force a win alone: class {}",
                                     propp_word(*findings->at_start),
                                     capitalised(std::string(propp_word(*findings->at_start).substr(0, 1)))));
    }
    for (const auto& [seat, kind, piles] : findings->winners) {
        page.note(std::exchange(label, ""), fmt::format("{} ({}) can force a win {}", propp_word(kind),
                                                        game.names()[seat], reach_in_words(game, piles)));
    }
    if (!findings->winners.empty() && game.players() > 2) page.note("", "at the other piles no one can force a win");
}

void note_selfish_ties(Page& page, const Narrator& game, std::optional<bool> determined) {
    if (game.traits().has_loops && !game.is_tie_free())
        return page.note("Loops", "what can be forced is certain. Selfish play is one equilibrium of perhaps several");
    if ((determined == true || game.is_tie_free()) && game.ties() != Ties::random)
        return page.note("Ties", "the payoffs here hold however ties are broken");
    page.note("Ties", fmt::format("what can be forced never depends on ties. Selfish play {}: here {}",
                                  determined == false ? "does" : "may", game.tie_rule()));
}

}  // namespace stones::render
