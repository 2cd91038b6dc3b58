// Matrices as programs print them: nested lists from Python and NumPy, R's blocks of columns, and Markdown tables.
#include "base/meter.hpp"
#include "base/text.hpp"
#include "chance/read/formats.hpp"
#include "chance/read/table.hpp"

namespace stones::chance {
namespace {

constexpr std::string_view spaces = " \t\r\n";

std::size_t line_at(std::string_view text, std::size_t place) {
    return 1 + std::ranges::count(text.substr(0, place), '\n');
}

[[noreturn]] void reject_abridged(const Source& source, std::size_t line) {
    source.fail_at(line,
                   "this print was abridged, so entries are missing; save the whole matrix, as with numpy.savetxt, "
                   "to_csv or write.csv");
}

std::vector<std::string_view> raw_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find('\n');
        lines.push_back(text.substr(0, end));
    }
    return lines;
}

// Where "[[" opens a list of lists of numbers.
std::size_t nested_list_in(std::string_view text) {
    for (std::size_t open = text.find('['); open != std::string_view::npos; open = text.find('[', open + 1)) {
        const std::size_t inner = text.find_first_not_of(spaces, open + 1);
        if (inner == std::string_view::npos || text[inner] != '[') continue;
        const std::size_t line_start = text.rfind('\n', open) + 1;
        const std::string_view before = trim(text.substr(line_start, open - line_start));
        if (before.empty() ||
            (!before.starts_with('#') && std::string_view("(=:>").find(before.back()) != std::string_view::npos))
            return open;
    }
    return std::string_view::npos;
}

// 0.25, '1/4', Fraction(1, 4) or np.float64(0.25), as a cell of a table.
std::string plain_entry(std::string_view entry) {
    if (const std::size_t open = entry.find('('); open != std::string_view::npos && entry.ends_with(')'))
        entry = entry.substr(open + 1, entry.size() - open - 2);
    std::string cell(entry);
    std::erase_if(cell, [](char c) { return c == '\'' || c == '"' || c == ' '; });
    std::ranges::replace(cell, ',', '/');
    return cell;
}

struct ListedRow {
    std::size_t line;
    std::vector<std::string_view> entries = {};
};

// Takes the entry that starts the text. Blanks part entries, except in brackets and round a slash.
std::string_view take_entry(std::string_view text) {
    std::size_t end = 0;
    for (int depth = 0; end < text.size() && text[end] != '\n'; ++end) {
        depth += text[end] == '(' ? 1 : text[end] == ')' ? -1 : 0;
        const bool by_slash = text[end] == ' ' && (text.substr(end).starts_with(" /") || text[end - 1] == '/');
        if (depth <= 0 && !by_slash && std::string_view(" \t\r,[]").find(text[end]) != std::string_view::npos) break;
    }
    return text.substr(0, end);
}

Chain read_nested_list(std::string_view text, std::size_t open, const Source& source) {
    require_memory(source.options, 10 * static_cast<double>(text.size()), source.name);
    std::vector<ListedRow> rows;
    std::size_t line = line_at(text, open);
    std::size_t at = open + 1;
    for (int depth = 1; depth > 0; ++at) {
        if (at >= text.size())
            source.fail_at(line_at(text, open), "a bracket opens here and never closes; is the matrix whole?");
        const char c = text[at];
        if (c == '\n') {
            ++line;
        } else if (c == '#') {
            at = std::min(text.find('\n', at), text.size()) - 1;
        } else if (c == '[' || c == ']') {
            depth += c == '[' ? 1 : -1;
            if (depth > 2) source.fail_at(line, "these lists are nested three deep, and a matrix is a list of rows");
            if (c == '[') rows.push_back({line});
        } else if (c != ',' && !is_blank(c)) {
            const std::string_view entry = take_entry(text.substr(at));
            at += entry.size() - 1;
            if (depth == 2) rows.back().entries.push_back(entry);
            // Python's prompt for a line that goes on is three dots too, but stands at the margin.
            else if (entry != "..." || text[at - 3] != '\n')
                source.fail_at(line, "{} stands between the rows", quoted(entry));
        }
    }
    if (const std::size_t another = nested_list_in(text.substr(at)); another != std::string_view::npos)
        source.fail_at(line_at(text, at + another), "a second matrix starts here; keep one");
    Entries entries(source);
    for (State row = 0; row < rows.size(); ++row) {
        if (rows[row].entries.size() != rows.size())
            source.fail_at(rows[row].line, "row {} has {}, and there {} {}; make the matrix square", row + 1,
                           counted(rows[row].entries.size(), "number"), rows.size() == 1 ? "is" : "are",
                           counted(rows.size(), "row"));
        for (State column = 0; column < rows.size(); ++column)
            entries.add(row, column, plain_entry(rows[row].entries[column]), rows[row].line);
    }
    return std::move(entries).finish(rows.size(), Direction::open, "a list of rows");
}

// R and pandas print a wide matrix as several blocks of columns, and R numbers what has no name as [,1] and [1,].
// Gives one table with its rows on the lines of the first block, or nothing for a text that needs no such help.
std::optional<std::string> joined_blocks(std::string_view text) {
    std::vector<std::string> table;
    std::vector<std::string_view> labels;
    std::vector<std::size_t> places;  // In the table: of the headings, and then of each row.
    std::size_t blocks = 0;
    std::size_t row = 0;
    std::size_t width = 0;
    bool is_from_r = false;
    std::vector<std::string_view> words;
    for (std::string_view line : raw_lines(text)) {
        table.emplace_back();
        const bool is_knitted = line.starts_with("## ") || line.starts_with("#> ");
        is_from_r |= is_knitted || line.starts_with("> ");
        if (is_knitted) line.remove_prefix(3);
        if (line.starts_with('>') || line.starts_with("```") || !Lines(line).next_words(words, '\0')) continue;
        if (words.back() == "\\") words.pop_back();
        const bool heads =
            line.starts_with(' ') && (blocks == 0 || words.size() != width + 1 || words[0].starts_with("[,") ||
                                      (blocks > 1 && row == labels.size()));
        if (blocks == 0 && !heads && table.size() < 5) continue;
        if (heads) {
            if (blocks++ == 0) places.push_back(table.size() - 1);
            if (row != labels.size()) return std::nullopt;
            row = 0;
            width = words.size();
        } else {
            if (blocks == 0 || words.size() != width + 1) return std::nullopt;
            if (blocks == 1) {
                labels.push_back(words[0]);
                places.push_back(table.size() - 1);
                const bool numbered = words[0] == fmt::format("[{},]", row + 1);
                is_from_r |= numbered;
                table.back() = numbered ? std::to_string(row + 1) : std::string(words[0]);
            }
            if (row == labels.size() || labels[row++] != words[0]) return std::nullopt;
        }
        for (const std::string_view word : std::span(words).subspan(heads ? 0 : 1)) {
            const bool numbered = heads && word.starts_with("[,") && word.ends_with(']');
            is_from_r |= numbered || word == ".";
            table[places[row]] += numbered      ? fmt::format("\tV{}", word.substr(2, word.size() - 3))
                                  : word == "." ? "\t0"
                                                : fmt::format("\t{}", word);
        }
    }
    return !labels.empty() && row == labels.size() && (is_from_r || blocks > 1) ? std::optional(join(table, "\n"))
                                                                                : std::nullopt;
}

bool is_markdown_rule(std::string_view line) {
    return line.find('|') != std::string_view::npos && line.find("--") != std::string_view::npos &&
           line.find_first_not_of("|-:+ \t") == std::string_view::npos;
}

// The same lines with tabs between the cells, or nothing for a text that is no Markdown table.
std::optional<std::string> without_markdown(std::string_view text) {
    if (std::ranges::none_of(raw_lines(text.substr(0, 100'000)), is_markdown_rule)) return std::nullopt;
    std::string plain;
    for (std::string_view line : raw_lines(text)) {
        line = trim(line);
        if (line.find('|') == std::string_view::npos || line.find_first_not_of("|-:+ \t") == std::string_view::npos)
            line = {};
        if (line.starts_with('|')) line.remove_prefix(1);
        if (line.ends_with('|') && !line.ends_with("\\|")) line.remove_suffix(1);
        for (std::size_t at = 0; at < line.size(); ++at) {
            if (line.substr(at).starts_with("**"))
                ++at;
            else if (line.substr(at).starts_with("\\|"))
                plain += line[++at];
            else if (line[at] != '`')
                plain += line[at] == '|' ? '\t' : line[at];
        }
        plain += '\n';
    }
    return plain;
}

void require_no_ellipsis(std::string_view text, const Source& source) {
    for (const std::string_view dots : {"...", "…", "⋮", "⋯"}) {
        for (std::size_t at = text.find(dots); at != std::string_view::npos; at = text.find(dots, at + 1)) {
            const std::string_view after = text.substr(at + dots.size(), 1);
            const bool stands_alone =
                (at == 0 || std::string_view(" \t\n,;|[").find(text[at - 1]) != std::string_view::npos) &&
                after.find_first_not_of(" \t\n,;|]") == std::string_view::npos;
            if (stands_alone) reject_abridged(source, line_at(text, at));
        }
    }
}

}  // namespace

Chain read_printed(std::string_view text, const Source& source) {
    for (const std::string_view cut : {"[ reached getOption(\"max.print\")", "[ reached 'max'"}) {
        if (const std::size_t at = text.find(cut); at != std::string_view::npos)
            reject_abridged(source, line_at(text, at));
    }
    try {
        if (const std::size_t open = nested_list_in(text); open != std::string_view::npos)
            return read_nested_list(text, open, source);
        if (const auto plain = without_markdown(text)) return read_table(*plain, source);
        // Nobody pastes more than this.
        const auto joined = text.size() < 20'000'000 ? joined_blocks(text) : std::nullopt;
        return read_table(joined ? *joined : text, source);
    } catch (const InputError&) {
        // Only now, since a state may be called anything.
        require_no_ellipsis(text, source);
        throw;
    }
}

}  // namespace stones::chance
