// How far a sweep has come, as text for the file FILE.resume:
//
//     stones sweep state 2
//     sweep players=3 records sets-up-to=30
//     format csv
//     place 1048576 0 0 0          games done, bytes of FILE.partial, a hash of those, finished
//     record 1 0 3 1               one for each largest take: sets, unproved, period, takes as bits
//     check 1234567890             a hash of all the lines above
//
// Version 1 differs in that its hash covers only the last 4,096 bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <stones/sweep.hpp>

namespace stones {

struct SavedState {
    std::string label;
    std::string format;
    std::uint64_t games = 0;
    std::uint64_t bytes = 0;
    std::uint64_t hash = 0;
    bool finished = false;  ///< The partial file is whole, and has only to be renamed.
    std::vector<SweepRecord> records = {};
    bool hashes_only_tail = false;
};

std::string state_text(const SavedState& state);

/// Throws InputError, starting with `name`, for damaged text or another version.
SavedState parse_state(std::string_view text, std::string_view name);

/// FNV-1a. It guards against accidents only. `hash` is that of the bytes before.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash = 0xcbf29ce484222325);

}  // namespace stones
