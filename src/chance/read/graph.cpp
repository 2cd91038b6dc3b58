// A graph as a list of edges, two names a line.
#include "base/fail.hpp"
#include "base/meter.hpp"
#include "base/text.hpp"
#include "chance/checks.hpp"
#include "chance/read/formats.hpp"
#include "chance/read/names.hpp"
#include "chance/read/sheet.hpp"

namespace stones::chance {
namespace {

void require_unit_weight(std::string_view cell, const std::string& file, std::size_t line) {
    const auto weight = kind_of(cell) == CellKind::word ? std::nullopt : Weight::parse(cell, file);
    if (cell.empty() || (weight && weight->exact() == 1)) return;
    fail(
        "{}, line {}: this edge has the weight {}, and the walker picks every neighbour alike; leave the weights out, "
        "or list both directions for stones chain --normalize",
        file, line, quoted(cell));
}

// NetworkX ends each line with the edge's attributes as Python prints a dict, which may hold any separator.
std::string without_attributes(std::string_view text, const std::string& file) {
    std::string plain;
    std::size_t number = 0;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find('\n');
        std::string_view line = text.substr(0, end);
        ++number;
        const std::size_t brace = unpadded(line).ends_with('}') && !line.starts_with('#') ? line.find('{') : 0;
        const std::string_view dict = brace > 0 && brace < line.size() ? unpadded(line.substr(brace)) : "";
        if (dict == "{}" || dict.starts_with("{'")) {
            constexpr std::string_view key = "'weight':";
            if (const std::size_t at = dict.find(key); at != std::string_view::npos) {
                const std::string_view value = dict.substr(at + key.size());
                require_unit_weight(trim(value.substr(0, value.find_first_of(",}"))), file, number);
            }
            line = line.substr(0, brace - 1);
        }
        plain.append(line).append("\n");
    }
    return plain;
}

bool names_a_point_of(const Row& first, std::span<const Row> later) {
    const auto names = first.cells.first(std::min<std::size_t>(2, first.cells.size()));
    return std::ranges::any_of(later, [&](const Row& row) {
        return std::ranges::any_of(names,
                                   [&](auto cell) { return !cell.empty() && (cell == row[0] || cell == row[1]); });
    });
}

// A word that no later line uses is no part of a connected graph.
bool is_title(std::span<const Row> rows) {
    const auto is_word = [](std::string_view cell) { return kind_of(cell) == CellKind::word; };
    return rows.size() > 1 && rows[0].filled() != 2 && std::ranges::any_of(rows[0].cells, is_word) &&
           !names_a_point_of(rows[0], rows.subspan(1));
}

struct EdgeColumns {
    std::size_t from = 0;
    std::size_t to = 1;
    std::optional<std::size_t> weight = 2;
    std::optional<std::size_t> type = std::nullopt;
    std::size_t end = 3;
};

std::optional<EdgeColumns> edge_columns(std::span<const Row> rows, std::vector<std::string>& notes) {
    const Row& top = rows.front();
    const auto is_first_end = [](std::string_view cell) {
        return means_from(cell) || is_one_of(cell, {"u", "v1", "x1"});
    };
    const auto is_other_end = [](std::string_view cell) {
        return means_to(cell) || is_one_of(cell, {"v", "v2", "x2"});
    };
    const auto from = column_headed(top, is_first_end);
    const auto to = column_headed(top, is_other_end);
    // Points may be called u and v, or source and target.
    if (!from || !to || (top.filled() == 2 && names_a_point_of(top, rows.subspan(1)))) return std::nullopt;
    const auto weight = column_headed(top, [](std::string_view cell) {
        return is_one_of(cell, {"weight", "weights", "w"}) || means_probability(cell);
    });
    const auto type = column_headed(top, [](std::string_view cell) { return is_one_of(cell, {"type"}); });
    note_unused_columns(top, {from, to, weight, type}, notes);
    // R leaves out the heading of its row numbers.
    const std::size_t shift = rows.size() > 1 && rows[1].cells.size() == top.cells.size() + 1 && rows[1][0] == "1" &&
                                      !rows[1][top.cells.size()].empty()
                                  ? 1
                                  : 0;
    const auto shifted = [&](std::optional<std::size_t> column) {
        return column ? std::optional(*column + shift) : column;
    };
    return EdgeColumns{*from + shift, *to + shift, shifted(weight), shifted(type), top.cells.size() + shift};
}

}  // namespace

GraphFile read_edges(std::string_view text, std::string_view name, const Options& options, const OnNote& on_note) {
    const std::string file = printable(name);
    const std::string plain = without_attributes(text, file);
    Table table(plain, file, options);
    std::erase_if(table.rows, [](const Row& row) { return row.extent() == 0; });
    std::span<const Row> rows = table.rows;
    if (rows.empty()) fail("{} is empty; list the edges, two names a line", file);
    require_memory(options, 300.0 * static_cast<double>(rows.size()), file);
    std::vector<std::string> notes = table.notes;
    std::optional<EdgeColumns> headed;
    for (; notes.size() < most_asides && !(headed = edge_columns(rows, notes)) && is_title(rows);
         rows = rows.subspan(1))
        notes.push_back(fmt::format("line {} is taken for a title", rows.front().line));
    if (headed) rows = rows.subspan(1);
    const bool has_margin = std::ranges::all_of(rows, [](const Row& row) { return row[0].empty(); });
    const EdgeColumns columns = headed.value_or(has_margin ? EdgeColumns{1, 2, 3, std::nullopt, 4} : EdgeColumns());

    GraphWalk walk;
    NameIndex points(walk.names);
    for (const Row& row : rows) {
        const bool third_name = !headed && kind_of(row[*columns.weight]) == CellKind::word;
        if (row[columns.from].empty() || row[columns.to].empty() || row.extent() > columns.end || third_name) {
            fail("{}, line {}: an edge is two names, and this line has {}; {}", file, row.line, row.filled(),
                 row.filled() > 2 ? "a name with a blank needs quotes, and more columns need headings such as from,to"
                                  : "give both ends");
        }
        if (columns.weight) require_unit_weight(row[*columns.weight], file, row.line);
        if (columns.type && is_one_of(row[*columns.type], {"directed"}))
            fail(
                "{}, line {}: this edge is directed, and the walker goes both ways; save the graph as undirected, or "
                "use stones chain",
                file, row.line);
        const State from = points[row[columns.from]];
        const State to = points[row[columns.to]];
        walk.neighbours.resize(walk.names.size());
        walk.neighbours[from].push_back(to);
        walk.neighbours[to].push_back(from);
    }
    for (std::vector<std::uint32_t>& neighbours : walk.neighbours) {
        std::ranges::sort(neighbours);
        neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
    }
    if (const auto twins = case_twins(walk.names, "points")) notes.push_back(*twins);
    // These may be why the graph is not connected.
    for (const std::string& sentence : notes) {
        if (on_note) on_note(fmt::format("{}: {}", file, sentence));
    }
    check(walk, file);
    return {std::move(walk),
            fmt::format("{} was read as {} in columns {} and {}, {}.", file, counted(rows.size(), "undirected edge"),
                        columns.from + 1, columns.to + 1, headed ? "under headings" : "with no headings")};
}

}  // namespace stones::chance
