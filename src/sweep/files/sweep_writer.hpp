// What running and merging need of the document of a sweep. Rows are written in pieces that depend on nothing but
// their own rows, so that threads can render them side by side, and a later run can go on where an earlier one stopped.
#pragma once

#include <span>

#include <stones/sink.hpp>
#include <stones/sweep.hpp>

namespace stones {

/// The version of sweeps in JSON and CSV, which merge reads back.
inline constexpr int sweep_file_version = 1;

class SweepWriter {
public:
    virtual ~SweepWriter() = default;
    virtual void begin(Sink& sink) const = 0;
    /// `first` is the place in the shard of the first of these rows.
    virtual void rows(Sink& sink, std::uint64_t first, std::span<const SetRow> rows) const = 0;
    virtual void rows(Sink& sink, std::uint64_t first, std::span<const GameRow> rows) const = 0;
    virtual void rows(Sink& sink, std::uint64_t first, std::span<const FamilyRow> rows) const = 0;
    /// All of them at once, between begin() and end().
    virtual void records(Sink& sink, std::span<const SweepRecord> records) const = 0;
    virtual void end(Sink& sink) const = 0;
};

}  // namespace stones
