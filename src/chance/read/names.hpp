// Numbering names in the order in which they first appear.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/digraph.hpp"

namespace stones::chance {

/// It adds to a list of names. The text that it is given must outlive it.
class NameIndex {
public:
    explicit NameIndex(std::vector<std::string>& names) : names_(names) {}

    State operator[](std::string_view name) {
        const auto [entry, is_new] = numbers_.try_emplace(name, static_cast<State>(names_.size()));
        if (is_new) names_.emplace_back(name);
        return entry->second;
    }

private:
    std::vector<std::string>& names_;
    std::unordered_map<std::string_view, State> numbers_;
};

}  // namespace stones::chance
