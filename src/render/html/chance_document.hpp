// The answer of `bill`, `walk` or `chain` as a web page.
#pragma once

#include "render/chance/report.hpp"

namespace stones::render {

void write_chance_document(const ChanceReport& report, const ChanceDetail& detail, Sink& sink);
/// Its body alone.
void write_chance_part(const ChanceReport& report, const ChanceDetail& detail, Sink& sink);

}  // namespace stones::render
