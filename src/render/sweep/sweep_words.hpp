// What a sweep says about itself: its question, its rules, and how to read its columns.
#pragma once

#include <stones/sweep.hpp>

#include "render/json.hpp"
#include "render/page.hpp"

namespace stones::render {

/// "if ties go to the smallest take". Empty where no game has ties.
std::string sweep_premise(const Sweep& sweep);
std::string sweep_headline(const Sweep& sweep);
std::string sweep_command(const Sweep& sweep);
void write_sweep_notes(Page& page, const Sweep& sweep);

/// An object of the settings as they are typed, with the defaults for players and payoff spelt out.
void write_swept_rules(Json& json, const Sweep& sweep);

}  // namespace stones::render
