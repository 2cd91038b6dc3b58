// A sequence in the two forms that the OEIS reads, written as it goes.
#pragma once

#include <string_view>

#include <stones/sink.hpp>

namespace stones::render {

inline bool is_sequence_format(Format format) { return format == Format::oeis || format == Format::b_file; }

/// Format::oeis is one line of values with commas between them; Format::b_file is a line "index value" for each term.
class SequenceWriter {
public:
    SequenceWriter(Sink& sink, Format format) : sink_(sink), format_(format) {}

    /// Both are numbers in decimal, and are written as they are.
    void term(std::string_view index, std::string_view value);
    void finish();

private:
    Sink& sink_;
    Format format_;
    bool started_ = false;
};

}  // namespace stones::render
