// The phrases that the answers about coalitions share.
#pragma once

#include "render/narrator/narrator.hpp"
#include "render/page.hpp"

namespace stones::render {

/// "make Alice lose" when all but one gang up, "force +1 between them", or for one seat "be sure to win".
std::string forcing_words(const Narrator& game, std::span<const Seat> members, const Rational& sum);

/// "at 6 and every pile from 13 (proved)"
std::string reach_in_words(const Narrator& game, const PileSet& piles);

/// The members whose share, equal unless `parts` are given, is less than selfish play gives them.
std::vector<Seat> worse_off(const CoalitionValue& coalition, const Payoffs& selfish,
                            std::span<const Rational> parts = {});

inline bool are_equal(std::span<const Rational> parts) {
    return std::ranges::adjacent_find(parts, std::not_equal_to()) == parts.end();
}
/// "lasts", "needs trust", or "not worth joining" when it holds once made but would leave a member worse off.
std::string pact_word(const CoalitionValue& coalition, const Payoffs& selfish, std::span<const Rational> parts = {});
/// " (if ties go to the smallest take)", unless selfish play gives the same however they are broken.
std::string selfish_premise(const Narrator& game, std::optional<bool> determined);

std::string_view propp_word(ProppClass kind);
void note_propp(Page& page, const Narrator& game, const std::optional<ProppFindings>& findings);

/// What ties can change. They never change what can be forced.
void note_selfish_ties(Page& page, const Narrator& game, std::optional<bool> determined);

/// The plan, the pact and the other piles.
void write_story(Page& page, const Narrator& game, const CoalitionStory& story);

}  // namespace stones::render
