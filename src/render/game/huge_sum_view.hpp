// The answer of `solve` for Nim with takes past 2^62, which has the winning moves and no line of play.
#pragma once

#include "render/narrator/narrator.hpp"
#include "render/page.hpp"
#include "stones/grundy.hpp"

namespace stones::render {

void write_huge_sum(Sink& sink, Page& page, const Narrator& game, const GrundySum& sum, const Payoffs& payoff);

}  // namespace stones::render
