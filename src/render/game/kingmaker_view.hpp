// Who decides, when ties decide.
#pragma once

#include "render/json.hpp"
#include "render/narrator/narrator.hpp"
#include "render/page.hpp"
#include "results/solution.hpp"

namespace stones::render {

void note_kingmaker(Page& page, const Narrator& game, const std::optional<Kingmaker>& kingmaker);
/// "Bob decides at 4 stones"
std::string kingmaker_in_brief(const Narrator& game, const Kingmaker& kingmaker);
/// The field `kingmaker`.
void write_kingmaker(Json& json, const Narrator& game, const std::optional<Kingmaker>& kingmaker);

}  // namespace stones::render
