// A graph as a list of edges, two names a line.
#include "base/fail.hpp"
#include "base/meter.hpp"
#include "base/text.hpp"
#include "chance/checks.hpp"
#include "chance/read/names.hpp"
#include "chance/read/table.hpp"

namespace stones {
namespace chance {
namespace {

// A title or headings: words that no later line uses, and so no part of a connected graph.
bool starts_with_heading(std::span<const Row> rows) {
    const Row& first = rows.front();
    const std::size_t last = first.extent() - 1;
    if (first.filled() == 2)
        return std::ranges::any_of(first.cells, means_from) && std::ranges::any_of(first.cells, means_to);
    if (rows.size() < 2 || std::ranges::none_of(first.cells, [](auto cell) { return kind_of(cell) == CellKind::word; }))
        return false;
    if (last >= 1 && first[last] == "{}") return false;
    const auto repeats = [&](const Row& row) {
        return std::ranges::any_of(first.cells.first(std::min<std::size_t>(2, last + 1)),
                                   [&](auto cell) { return !cell.empty() && (cell == row[0] || cell == row[1]); });
    };
    return std::ranges::none_of(rows.subspan(1), repeats);
}

}  // namespace
}  // namespace chance

GraphWalk parse_graph(std::string_view text, std::string_view name, const Options& options, const OnNote& on_note) {
    const std::string file = printable(name);
    chance::Table table(text, file, options);
    std::erase_if(table.rows, [](const chance::Row& row) { return row.extent() == 0; });
    std::span<const chance::Row> rows = table.rows;
    if (rows.empty()) fail("{} is empty; list the edges, two names a line", file);
    require_memory(options, 300.0 * static_cast<double>(rows.size()), file);
    // R and pandas number the rows, in a column with no heading.
    bool numbered = false;
    std::vector<std::size_t> titles;
    for (int skipped = 0; skipped < 20 && !numbered && !rows.empty() && chance::starts_with_heading(rows);
         ++skipped, rows = rows.subspan(1)) {
        numbered = rows.front().filled() == 2 && rows.front()[0].empty();
        if (rows.front().filled() != 2) titles.push_back(rows.front().line);
    }
    const bool has_margin = std::ranges::all_of(rows, [](const chance::Row& row) { return row[0].empty(); });
    const std::size_t left = numbered || has_margin ? 1 : 0;

    GraphWalk walk;
    chance::NameIndex points(walk.names);
    for (const chance::Row& row : rows) {
        // NetworkX adds each edge's attributes, even when there are none.
        const std::size_t end = row.extent() - (row[left + 2] == "{}" ? 1 : 0);
        if (end != left + 2 || row[left].empty()) {
            fail("{}, line {}: an edge is two names, and this line has {}; {}", file, row.line, row.filled(),
                 end > left + 2 ? "weights are not read, and a name with a blank needs quotes" : "give both ends");
        }
        const State from = points[row[left]];
        const State to = points[row[left + 1]];
        walk.neighbours.resize(walk.names.size());
        walk.neighbours[from].push_back(to);
        walk.neighbours[to].push_back(from);
    }
    for (std::vector<std::uint32_t>& neighbours : walk.neighbours) {
        std::ranges::sort(neighbours);
        neighbours.erase(std::unique(neighbours.begin(), neighbours.end()), neighbours.end());
    }
    chance::check(walk, file);
    for (const std::size_t line : titles) {
        if (on_note) on_note(fmt::format("{}: line {} is taken for a title", file, line));
    }
    return walk;
}

}  // namespace stones
