// Cutting one record of CSV, TSV or plain columns into cells.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace stones {

inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r'; }

/// Without blanks at its ends. Spreadsheets and web pages pad with no-break spaces too.
std::string_view unpadded(std::string_view cell);

/// The cells are unpadded and unquoted. They point into the text, or into this.
struct CsvCells {
    /// Adds the cells of the record that starts the text, and removes it up to its line end. A blank separator stands
    /// for any run of blanks. False when a quote never closes.
    bool read_record(std::string_view& text, char separator);

    std::vector<std::string_view> cells;
    std::deque<std::string> unescaped;
};

}  // namespace stones
