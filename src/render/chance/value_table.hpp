// A table of chances or means: each as a fraction and a decimal, beside what was simulated and a bar.
#pragma once

#include "render/chance/report.hpp"

namespace stones::render {

struct ValueRow {
    std::string label;
    Maybe<Quantity> solved = {};
    Maybe<Estimate> simulated = {};
    std::string remark = {};
};

struct ValueTable {
    std::string item;
    std::string measure;
    std::size_t size = 0;
    std::function<ValueRow(std::size_t)> row;  ///< Asked more than once, so that no table need be held.
    bool has_bars = false;
    std::string remark_title = {};
};

/// Returns whether a fraction was left out for its length.
bool write_value_table(const ValueTable& table, const ChanceDetail& detail, Page& page);

}  // namespace stones::render
