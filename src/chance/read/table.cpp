#include "chance/read/table.hpp"

#include "base/fail.hpp"
#include "base/meter.hpp"
#include "base/text.hpp"
#include "chance/weight.hpp"

namespace stones::chance {
namespace {

// A row may be named #1, so a comment needs a blank after its mark, or no digits.
bool is_comment(std::string_view line) {
    if (line.starts_with("```")) return true;  // The fence of a pasted block.

    return line.starts_with('#') &&
           (line.starts_with("# ") || line.starts_with("##") || std::ranges::none_of(line, is_digit));
}

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }
void drop_line(std::string_view& text) { text.remove_prefix(std::min(text.size(), first_line(text).size() + 1)); }

// The first lines, with each quoted part reduced to one letter.
std::vector<std::string> sample_of(std::string_view text) {
    std::vector<std::string> sample;
    for (; !text.empty() && sample.size() < 64; drop_line(text)) {
        const std::string_view line = first_line(text);
        if (unpadded(line).empty() || is_comment(unpadded(line))) continue;
        std::string& bare = sample.emplace_back();
        bool in_quotes = false;
        for (const char c : line.substr(0, 10'000)) {
            if (c == '"') in_quotes = !in_quotes;
            if (!in_quotes) bare += c == '"' ? 'q' : c;
        }
    }
    return sample;
}

// As in "0,5 0,5": several words, and no comma but a single one inside a number.
bool has_only_decimal_commas(std::string_view line) {
    const std::vector<std::string_view> words = split(unpadded(line), ' ');
    return words.size() > 1 && std::ranges::all_of(words, [](std::string_view word) {
               const auto commas = std::ranges::count(word, ',');
               return commas == 0 || (commas == 1 && is_digit(word.front()) && !word.ends_with(',') &&
                                      word.find('.') == std::string_view::npos && kind_of(word) == CellKind::fraction);
           });
}

// A blank stands for any run of blanks. A title or a footnote may hold anything, so the lines vote.
char separator_of(std::string_view text) {
    const std::vector<std::string> sample = sample_of(text);
    const auto separates = [](char separator, std::string_view line) {
        if (separator == '\t' &&
            (line.find(",\t") != std::string_view::npos || line.find(";\t") != std::string_view::npos))
            return false;
        if (separator == '\t' && line.find_first_of(",; ") != std::string_view::npos) line = unpadded(line);
        return line.find(separator) != std::string_view::npos && !(separator == ',' && has_only_decimal_commas(line));
    };
    for (const char separator : {'\t', ';', '|', ','}) {
        const auto votes =
            2 * std::ranges::count_if(sample, [&](const std::string& line) { return separates(separator, line); });
        if (votes == 0 || votes < std::ssize(sample)) continue;
        const bool last_has_words = unpadded(sample.back()).find(' ') != std::string_view::npos;
        if (votes > std::ssize(sample) || separates(separator, sample.back()) || !last_has_words) return separator;
    }
    return ' ';
}

}  // namespace

bool Lines::next_words(std::vector<std::string_view>& words, char comment) {
    for (words.clear(); words.empty() && !rest_.empty();) {
        const std::string_view line = first_line(rest_);
        rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
        ++number_;
        for (std::size_t at = 0; at < line.size(); ++at) {
            const std::size_t begin = at;
            while (at < line.size() && !is_blank(line[at])) ++at;
            if (at > begin) words.push_back(line.substr(begin, at - begin));
        }
        if (!words.empty() && words.front().front() == comment) words.clear();
    }
    return !words.empty();
}

std::size_t Row::extent() const {
    std::size_t end = cells.size();
    while (end > 0 && cells[end - 1].empty()) --end;
    return end;
}

Table::Table(std::string_view text, std::string_view name, const Options& options) {
    const std::size_t size = text.size();
    const bool declared = first_line(text).size() == 5 && text.starts_with("sep=");  // Excel's convention.
    const char separator = declared ? text[4] : separator_of(text);
    if (declared) drop_line(text);

    std::vector<std::size_t> row_ends;
    for (std::size_t line = declared ? 2 : 1; !text.empty(); ++line, drop_line(text)) {
        const std::string_view content = unpadded(first_line(text));
        if ((content.empty() && (separator != '\t' || !text.starts_with('\t'))) || is_comment(content)) continue;
        rows.push_back({line, {}});
        if (rows.size() % 1024 == 1) checkpoint(options, {"bytes", size - text.size(), size});
        const auto most_cells = csv_.cells.size() + std::ranges::count(content, separator);
        require_memory(options, static_cast<double>(size + 32 * most_cells + 64 * rows.size()), name);
        const std::string_view record = text;
        if (!csv_.read_record(text, separator))
            fail("{}, line {}: a quote opens here and never closes; close it", name, line);
        line += std::ranges::count(record.substr(0, record.size() - text.size()), '\n');
        row_ends.push_back(csv_.cells.size());
    }
    for (std::size_t row = 0, begin = 0; row < rows.size(); begin = row_ends[row++]) {
        rows[row].cells = std::span(csv_.cells).subspan(begin, row_ends[row] - begin);
    }
}

bool is_missing(std::string_view cell) { return cell == "NA" || cell == "-"; }

CellKind kind_of(std::string_view cell) {
    if (cell.empty()) return CellKind::empty;
    if (std::ranges::all_of(cell, is_digit)) return CellKind::whole;
    if (is_missing(cell)) return CellKind::fraction;
    try {
        return Weight::parse(cell, "") ? CellKind::fraction : CellKind::word;
    } catch (const LimitError&) {
        return CellKind::fraction;  // It is reported when its line is known.
    }
}

bool is_one_of(std::string_view heading, std::initializer_list<std::string_view> lower_case_words) {
    std::string letters = lower_case(heading.substr(0, 40));
    std::erase_if(letters, [](char c) { return c == ' ' || c == '_' || c == '.' || c == '-'; });
    return std::ranges::find(lower_case_words, letters) != lower_case_words.end();
}

bool means_from(std::string_view heading) {
    return is_one_of(heading, {"from", "fromstate", "statefrom", "source", "src", "origin", "current", "currentstate",
                               "state", "t0", "var1", "node1", "row"});
}

bool means_to(std::string_view heading) {
    return is_one_of(heading, {"to", "tostate", "stateto", "target", "dst", "dest", "destination", "next", "nextstate",
                               "t1", "var2", "node2", "col", "column"});
}

}  // namespace stones::chance
