// Joining the shards of a sweep.
#pragma once

#include <vector>

#include <stones/options.hpp>

#include "sweep/files/shard_file.hpp"
#include "sweep/files/sweep_writer.hpp"

namespace stones {

/// Throws InputError unless the files are of one sweep.
Sweep common_sweep(const std::vector<ShardFile>& files);

/// Writes the bytes that the whole sweep would have. Throws InputError, before it writes anything, unless the files
/// hold every game of one sweep exactly once. Memory grows with the number of files, and not with their length.
void merge_shards(const std::vector<ShardFile>& files, const Sweep& whole, const SweepWriter& view,
                  const Options& options, Sink& sink);

}  // namespace stones
