#include "render/sequence.hpp"

#include "base/fail.hpp"
#include "base/text.hpp"

namespace stones::render {

void SequenceWriter::term(std::string_view index, std::string_view value) {
    if (value.find_first_of("/.") != std::string_view::npos) {
        fail_on("--format",
                "--format: the OEIS takes whole numbers, and the value at {} is {}; use --format csv, or --losing",
                index, quoted(value));
    }
    if (format_ == Format::b_file) {
        for (const std::string_view piece : {index, {" "}, value, {"\n"}}) sink_.write(piece);
        return;
    }
    if (started_) sink_.write(",");
    sink_.write(value);
    started_ = true;
}

void SequenceWriter::finish() {
    if (format_ == Format::oeis) sink_.write("\n");
}

}  // namespace stones::render
