// The parts of `stones chain` beyond where it ends.
#pragma once

#include "chance/absorbing_chain.hpp"
#include "commands/request.hpp"
#include "render/chance/long_run_report.hpp"

namespace stones::commands {

/// From --after.
std::optional<std::uint64_t> asked_step(const Request& call);

/// Fills in what `found.after` and the flags ask for, and what comes unasked where it is cheap.
void find_long_run(const Request& call, const render::ChainQuestion& question, chance::Targets targets,
                   Arithmetic arithmetic, render::LongRunFindings& found);

}  // namespace stones::commands
