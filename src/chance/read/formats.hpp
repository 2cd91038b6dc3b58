// One reader for each format of chain, and one for graphs.
#pragma once

#include "chance/read/entries.hpp"

#include <stones/chance/walk.hpp>

namespace stones::chance {

bool is_matrix_market(std::string_view text);
Chain read_matrix_market(std::string_view text, const Source& source);

/// For a file whose name does not say.
bool looks_like_tra(std::string_view text);
/// The transitions of PRISM or Storm, and the text of their .lab file, which may be empty.
Chain read_tra(std::string_view text, std::string_view labels, const Source& source);

/// A matrix, or a list of from, to, probability.
Chain read_table(std::string_view text, const Source& source);

struct GraphFile {
    GraphWalk walk;
    std::string reading;  ///< As in ChainData.
};

GraphFile read_edges(std::string_view text, std::string_view name, const Options& options, const OnNote& on_note);
GraphFile read_graph_file(const std::string& path, const Options& options, const OnNote& on_note);

}  // namespace stones::chance
