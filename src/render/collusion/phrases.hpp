// The phrases that the answers about coalitions share.
#pragma once

#include "render/narrator/narrator.hpp"
#include "render/page.hpp"

namespace stones::render {

/// "make Alice lose" when all but one gang up, "force +1 between them", or for one seat "be sure to win".
std::string forcing_words(const Narrator& game, std::span<const Seat> members, const Rational& sum);

/// "at 6 and every pile from 13 (proved)"
std::string reach_in_words(const Narrator& game, const PileSet& piles);

std::string_view propp_word(ProppClass kind);
void note_propp(Page& page, const Narrator& game, const std::optional<ProppFindings>& findings);

/// What ties can change. They never change what can be forced.
void note_selfish_ties(Page& page, const Narrator& game, std::optional<bool> determined);

/// The plan, the pact and the other piles.
void write_story(Page& page, const Narrator& game, const CoalitionStory& story);

}  // namespace stones::render
