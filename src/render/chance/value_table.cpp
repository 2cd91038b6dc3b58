#include "render/chance/value_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "render/chance/wording.hpp"
#include "render/escape.hpp"

namespace stones::render {
namespace {

double height_of(const ValueRow& row) {
    const double height =
        row.solved.value ? row.solved.value->to_double() : row.simulated.value.value_or(Estimate()).value;
    return std::isfinite(height) ? height : 0;
}

std::string bar_text(double characters) {
    constexpr std::array<std::string_view, 8> eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const auto length = static_cast<std::size_t>(std::lround(8 * characters));
    std::string bar;
    for (std::size_t i = 0; i < length / 8; ++i) bar += "█";
    return bar += eighths[length % 8];
}

template <class Value>
std::string absent_text(const Maybe<Value>& maybe) {
    return maybe.infinite ? "infinite" : "none";
}

// To two digits of the interval's width, since any more are noise.
std::string estimate_text(double value, const Estimate& estimate) {
    const double width = estimate.high - estimate.low;
    if (!(width > 1e-12) || value == 0) return decimal_text(value);
    return fmt::format("{:.{}f}", value, std::max(0, 1 - static_cast<int>(std::floor(std::log10(width)))));
}

// A table that is put together column by column.
class Columns {
public:
    explicit Columns(const ValueTable& table) : table_(table) {}

    void add(Column column, const std::function<Cell(const ValueRow&)>& cell_of) {
        // A long table is measured at both ends, where labels and values are at their extremes.
        constexpr std::size_t measured = 1000;
        std::size_t widest = display_width(column.title);
        for (std::size_t i = 0; i < std::min(table_.size, measured); ++i) {
            for (const std::size_t index : {i, table_.size - 1 - i})
                widest = std::max(widest, display_width(printable(cell_of(table_.row(index)).text)));
        }
        if (table_.size > measured) column.least_width = std::min<std::size_t>(widest, 40);
        width_ += gap + widest;
        columns_.push_back(std::move(column));
        cell_makers_.push_back(cell_of);
    }

    /// For one more column on a line of 80.
    [[nodiscard]] std::size_t room() const { return 80 - std::min<std::size_t>(80, width_ + gap); }

    void write(Page& page) const {
        page.begin_table(columns_);
        std::vector<Cell> cells(columns_.size());
        for (std::size_t index = 0; index < table_.size; ++index) {
            const ValueRow row = table_.row(index);
            for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = cell_makers_[i](row);
            page.row(cells);
        }
        page.end_table();
    }

private:
    static constexpr std::size_t gap = 3;

    const ValueTable& table_;
    std::vector<Column> columns_;
    std::vector<std::function<Cell(const ValueRow&)>> cell_makers_;
    std::size_t width_ = 0;
};

void add_simulated(Columns& columns) {
    columns.add({"simulated"}, [](const ValueRow& row) {
        const auto& estimate = row.simulated.value;
        return number_cell(estimate ? estimate_text(estimate->value, *estimate) : absent_text(row.simulated));
    });
    columns.add({"95% interval"}, [](const ValueRow& row) {
        const auto& estimate = row.simulated.value;
        if (!estimate || std::isnan(estimate->low)) return text_cell("");
        return text_cell(estimate_text(estimate->low, *estimate) + " to " + estimate_text(estimate->high, *estimate),
                         Tone::faint);
    });
}

}  // namespace

bool write_value_table(const ValueTable& table, const ChanceDetail& detail, Page& page) {
    const auto any_row = [&](const auto& test) {
        for (std::size_t index = 0; index < table.size; ++index) {
            if (test(table.row(index))) return true;
        }
        return false;
    };
    const auto is_exact = [](const ValueRow& row) { return row.solved.value && row.solved.value->exact() != nullptr; };
    const bool simulated = any_row([](const ValueRow& row) { return row.simulated.value.has_value(); });
    const std::size_t longest = simulated ? short_fraction * 2 / 3 : short_fraction;
    const auto is_long = [&](const ValueRow& row) {
        return is_exact(row) && !fraction_fits(*row.solved.value, longest);
    };
    const bool some_long = any_row(is_long);
    const auto fraction_cell = [&](const ValueRow& row) {
        const bool shown = is_exact(row) && (detail.long_fractions || !is_long(row));
        return number_cell(shown ? row.solved.value->exact()->get_str() : "");
    };
    const bool fractions_last = some_long && detail.long_fractions;
    const bool fractions_first = !fractions_last && any_row([&](const ValueRow& row) {
        return is_exact(row) && !is_long(row) && !row.solved.value->is_zero();
    });

    Columns columns(table);
    columns.add({table.item, Align::left}, [](const ValueRow& row) { return text_cell(row.label); });
    // A whole number is its own decimal.
    const bool all_whole = !any_row([&](const ValueRow& row) {
        return is_exact(row) && (row.solved.value->exact()->get_den() != 1 || *row.solved.value->exact() >= 1e15);
    });
    if (fractions_first && !all_whole) columns.add({"exactly"}, fraction_cell);
    if (any_row([](const ValueRow& row) { return row.solved.value.has_value(); })) {
        columns.add({table.measure, Align::left}, [](const ValueRow& row) {
            return number_cell(row.solved.value ? decimal_text(*row.solved.value) : absent_text(row.solved));
        });
    }
    if (simulated) add_simulated(columns);
    if (!table.remark_title.empty()) {
        columns.add({table.remark_title, Align::left}, [](const ValueRow& row) { return number_cell(row.remark); });
    }
    if (fractions_last) columns.add({"exactly", Align::left}, fraction_cell);

    double tallest = 0;
    for (std::size_t index = 0; table.has_bars && index < table.size; ++index)
        tallest = std::max(tallest, height_of(table.row(index)));
    const auto room = static_cast<double>(std::min<std::size_t>(columns.room(), 30));
    if (table.has_bars && page.format() == Format::text && !fractions_last && room >= 6 && tallest > 0) {
        columns.add({"", Align::left},
                    [&](const ValueRow& row) { return text_cell(bar_text(room * (height_of(row) / tallest))); });
    }
    columns.write(page);
    return some_long && !detail.long_fractions;
}

}  // namespace stones::render
