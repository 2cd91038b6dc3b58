#include "base/csv.hpp"

#include <algorithm>

namespace stones {

std::string_view unpadded(std::string_view cell) {
    constexpr std::string_view no_break = "\u00a0";
    for (;;) {
        while (!cell.empty() && is_blank(cell.front())) cell.remove_prefix(1);
        while (!cell.empty() && is_blank(cell.back())) cell.remove_suffix(1);
        if (cell.starts_with(no_break)) {
            cell.remove_prefix(no_break.size());
        } else if (cell.ends_with(no_break)) {
            cell.remove_suffix(no_break.size());
        } else {
            return cell;
        }
    }
}

bool CsvCells::read_record(std::string_view& text, char separator) {
    const auto ends_cell = [&](char c) { return c == '\n' || (separator == ' ' ? is_blank(c) : c == separator); };
    const auto skip_padding = [&] {
        while (!text.empty() && is_blank(text.front()) && (separator == ' ' || text.front() != separator))
            text.remove_prefix(1);
    };
    for (;;) {
        skip_padding();
        std::size_t past_quote = 0;
        for (; text.substr(past_quote).starts_with('"'); ++past_quote) {
            past_quote = text.find('"', past_quote + 1);
            if (past_quote == std::string_view::npos) return false;
        }
        std::string_view cell(text.begin(), std::find_if(text.begin() + past_quote, text.end(), ends_cell));
        text.remove_prefix(cell.size());
        if (past_quote > 0 && unpadded(cell.substr(past_quote)).empty()) {
            cell = cell.substr(1, past_quote - 2);
            if (cell.find('"') != std::string_view::npos) {
                std::string& plain = unescaped.emplace_back();
                for (std::size_t at = 0; at < cell.size(); at += cell[at] == '"' ? 2 : 1) plain += cell[at];
                cell = plain;
            }
        }
        cells.push_back(unpadded(cell));
        if (separator == ' ') skip_padding();
        if (text.empty() || text.front() == '\n') return true;
        if (separator != ' ') text.remove_prefix(1);
    }
}

}  // namespace stones
