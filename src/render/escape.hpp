// Keeping users' text as text in each output language.
#pragma once

#include <string>
#include <string_view>

namespace stones::render {

/// For the content and the quoted attributes of HTML and SVG.
std::string escape_xml(std::string_view text);
std::string escape_markdown(std::string_view text);

/// Text that a spreadsheet would run as a formula gets an apostrophe before it.
void append_csv_field(std::string& line, std::string_view text, bool numeric);

/// One word of a POSIX shell command.
std::string shell_word(std::string_view text);

/// The terminal columns that printable UTF-8 takes.
std::size_t display_width(std::string_view text);

}  // namespace stones::render
