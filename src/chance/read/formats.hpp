// One reader for each format of chain, and one for graphs.
#pragma once

#include "chance/read/entries.hpp"

#include <stones/chance/walk.hpp>

namespace stones::chance {

bool is_matrix_market(std::string_view text);
Chain read_matrix_market(std::string_view text, const Source& source);

/// For a file whose name does not say.
bool looks_like_tra(std::string_view text);
/// The texts of the files beside a .tra file.
struct SideFiles {
    std::string labels;
    std::optional<std::string> state_rewards = std::nullopt;
    std::optional<std::string> move_rewards = std::nullopt;
};
/// Their paths in that order, or none for a file of another kind.
std::vector<std::string> side_paths(std::string_view path);
/// The transitions of PRISM or Storm.
Chain read_tra(std::string_view text, const SideFiles& beside, const Source& source);
void read_state_rewards(std::string_view text, bool has_counts, const Source& source, ChainData& chain);
void read_move_rewards(std::string_view text, bool has_counts, const Source& source, ChainData& chain);

/// A matrix, or a list of from, to, probability.
Chain read_table(std::string_view text, const Source& source);
/// The same, or a matrix as Python, NumPy, R or Markdown prints it.
Chain read_printed(std::string_view text, const Source& source);

struct GraphFile {
    GraphWalk walk;
    std::string reading;  ///< As in ChainData.
};

GraphFile read_edges(std::string_view text, std::string_view name, const Options& options, const OnNote& on_note);
GraphFile read_graph_file(const std::string& path, const Options& options, const OnNote& on_note);

}  // namespace stones::chance
