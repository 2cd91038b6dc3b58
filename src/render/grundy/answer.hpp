// The answer of `stones grundy`, in each format.
#pragma once

#include <functional>
#include <optional>

#include <stones/grundy.hpp>

#include "render/page.hpp"

namespace stones::render {

/// The heaps from `first` to `last`, both included.
struct HeapRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
};

struct GrundyAnswer {
    GrundyValues values;
    std::optional<HeapRange> listed;
    std::optional<GrundySum> sum;
};

/// CSV holds the winning moves of a sum.
void write_grundy_page(Page& page, const GrundyAnswer& answer);
void write_grundy_json(Sink& sink, const GrundyAnswer& answer);
/// As CSV or a sequence. The heaps are asked for in rising order.
void write_grundy_list(Sink& sink, Format format, HeapRange heaps,
                       const std::function<std::uint64_t(std::uint64_t)>& value_of);

// Parts of the page.
void write_grundy_rules(Page& page, const HeapGame& game);
void write_grundy_sum(Page& page, const HeapGame& game, const GrundySum& sum);

}  // namespace stones::render
