// From the fields of a stored row back to the result that they were written from.
// Each function reads the file's current row, and throws InputError when it cannot be one of this sweep.
#pragma once

#include <stones/sweep.hpp>

#include "sweep/files/shard_file.hpp"

namespace stones {

void read_row(const ShardFile& file, const Sweep& sweep, SetRow& row);
void read_row(const ShardFile& file, const Sweep& sweep, GameRow& row);
void read_row(const ShardFile& file, const Sweep& sweep, FamilyRow& row);
SweepRecord read_record(const ShardFile& file, unsigned largest);

/// The place in the whole sweep, from 1.
inline std::uint64_t number_of(const SetRow& row) { return row.takes; }
inline std::uint64_t number_of(const GameRow& row) { return row.number; }
inline std::uint64_t number_of(const FamilyRow& row) { return row.number; }

}  // namespace stones
