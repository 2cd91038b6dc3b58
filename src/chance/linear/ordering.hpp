// An order of elimination that keeps a sparse matrix sparse.
#pragma once

#include "base/digraph.hpp"

namespace stones::chance {

/// Every state once, by approximate minimum degree (Amestoy, Davis and Duff). The graph must be symmetric.
std::vector<State> minimum_degree_order(const Digraph& neighbours);

}  // namespace stones::chance
