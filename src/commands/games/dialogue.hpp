// The conversation of `play`: it asks for moves , one a line.
#pragma once

#include <stones/answer.hpp>

#include "play/match.hpp"
#include "render/narrator/narrator.hpp"

namespace stones::commands {

/// Plays until the game is over, the person quits, or the input ends. `screen` is what `page` writes to.
void hold_dialogue(Match& match, const render::Narrator& game, render::Page& page, Console& screen,
                   const Options& options);

}  // namespace stones::commands
