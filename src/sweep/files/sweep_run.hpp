// One run of a sweep, from where it stands to its last byte.
#pragma once

#include "sweep/files/sweep_writer.hpp"

namespace stones {

void stream_sweep(const Sweep& sweep, const SweepWriter& view, const Options& options, Sink& sink);

/// Saves its place as it goes, under the name of the format, so that a later run can `resume`.
void save_sweep(const Sweep& sweep, const SweepWriter& view, const Options& options, const std::string& path,
                const std::string& format, bool resume, Sink& notes);

}  // namespace stones
