#include <fmt/format.h>

#include "base/text.hpp"
#include "render/chance/chance_csv.hpp"
#include "render/chance/length_bins.hpp"
#include "render/chance/value_table.hpp"
#include "render/chance/wording.hpp"

namespace stones::render {
namespace {

constexpr std::size_t whole_table_rows = 40;
constexpr std::size_t abridged_table_rows = 15;

class ChanceWriter {
public:
    ChanceWriter(const ChanceReport& report, const ChanceDetail& detail, Page& page)
        : report_(report), extras_(report.extras), detail_(detail), page_(page) {}

    void write() {
        page_.headline(extras_.unsolved.empty() ? report_.headline
                                                : "This game is too large to solve, so it was only played.");
        page_.paragraph(report_.rules);
        for (const Breakdown& breakdown : report_.breakdowns) {
            if (!breakdown.field.empty() && breakdown.size > 0) write_breakdown(breakdown);
        }
        ValueTable figures{"", "value"};
        for (const Figure& figure : report_.figures)
            figures.rows.push_back({figure.label, figure.solved, figure.simulated});
        write_table(figures);
        if (detail_.lengths && extras_.lengths) write_lengths(*extras_.lengths);
        if (extras_.working) write_working(*extras_.working);
        for (const std::string& paragraph : report_.argument) page_.paragraph(paragraph);
        if (report_.stages) write_breakdown(*report_.stages);
        write_notes();
    }

private:
    void write_table(const ValueTable& table) { hid_fractions_ |= write_value_table(table, detail_, page_); }

    void write_breakdown(const Breakdown& breakdown) {
        const bool whole = detail_.every_row || breakdown.size <= whole_table_rows;
        page_.paragraph(
            breakdown.title +
            (whole ? ":" : fmt::format(" (the greatest {} of {}):", abridged_table_rows, grouped(breakdown.size))));
        hid_rows_ |= !whole;
        ValueTable table{
            breakdown.item, breakdown.measure, {}, &breakdown == report_.breakdowns.data() && breakdown.size > 1};
        for (const std::size_t index : breakdown.greatest(whole ? breakdown.size : abridged_table_rows)) {
            ValueRow& row = table.rows.emplace_back();
            row.label = breakdown.label(index);
            if (breakdown.solved) row.solved.value = breakdown.solved(index);
            if (!breakdown.simulated.empty()) row.simulated.value = breakdown.simulated[index];
        }
        write_table(table);
    }

    void write_lengths(const Lengths& lengths) {
        ValueTable table{report_.step + "s", "chance", {}, true, "by then"};
        for (const LengthBin& bin :
             length_bins(lengths, detail_.every_row ? lengths.chance.size() : whole_table_rows)) {
            ValueRow& row = table.rows.emplace_back();
            row.label = grouped(bin.first) + (bin.first == bin.last ? "" : " to " + grouped(bin.last));
            row.solved.value = bin.chance;
            row.remark = decimal_text(lengths.within[bin.last]);
            hid_rows_ |= bin.first != bin.last;
        }
        if (!table.rows.empty()) {
            page_.paragraph("How long the game lasts:");
            write_table(table);
        }
        if (lengths.longer.is_zero()) return;
        page_.paragraph(fmt::format("After {} it is still going with chance {}; --length N lists up to N.",
                                    counted(lengths.chance.size() - 1, report_.step), chance_text(lengths.longer)));
    }

    void write_matrix(std::string_view caption, const ChainWorking::Matrix& matrix, const Namer& column_name) {
        page_.paragraph(caption);
        std::vector<Column> columns{{"", Align::left}};
        for (std::size_t j = 0; j < matrix.front().size(); ++j) columns.push_back({column_name(j)});
        page_.begin_table(columns);
        for (std::size_t i = 0; i < matrix.size(); ++i) {
            std::vector<Cell> cells{text_cell(report_.state_name(extras_.working->states[i]))};
            for (const Rational& entry : matrix[i]) {
                const Quantity value(entry);
                const bool shown = detail_.long_fractions || fraction_fits(value, short_fraction);
                hid_fractions_ |= !shown;
                cells.push_back(
                    number_cell(shown ? entry.get_str() : decimal_text(value), entry == 0 ? Tone::faint : Tone::plain));
            }
            page_.row(cells);
        }
        page_.end_table();
    }

    void write_working(const ChainWorking& working) {
        if (working.states.empty())
            return page_.paragraph("There is no working to show: the game is over in every state.");
        const Namer state = [&](std::size_t index) { return report_.state_name(working.states[index]); };
        const std::string& step = report_.step;
        write_matrix(
            fmt::format("Q is the chance that one {} leads from the row to the column, and the game goes on:", step),
            working.q, state);
        write_matrix(fmt::format("R is the chance that one {} from the row ends the game at the column:", step),
                     working.r, report_.ending_name);
        write_matrix(
            "The fundamental matrix N = I + Q + Q^2 + ... = (I - Q)^-1 counts the visits to the column, on average, "
            "in a game that starts at the row:",
            working.fundamental, state);
        write_matrix("Each visit is one more try at ending, so N R is the chance of each ending from each start:",
                     working.endings, report_.ending_name);
        ChainWorking::Matrix steps;
        for (const Rational& mean : working.steps) steps.push_back({mean});
        write_matrix("The sum of a row of N is the mean length from that start:", steps,
                     [&](std::size_t) { return step + "s"; });
    }

    void write_notes() {
        if (!extras_.unsolved.empty()) {
            page_.note("Unsolved", extras_.unsolved);
        } else if (!report_.exact) {
            page_.note("Rounded", "Solved in floating point, to 9 digits or better; --exact asks for fractions.");
        }
        if (hid_rows_ || hid_fractions_) {
            page_.note("Abridged", fmt::format("--all shows {}.", !hid_rows_       ? "the long fractions"
                                                                  : hid_fractions_ ? "every row, and the long fractions"
                                                                                   : "every row"));
        }
        if (!extras_.simulation) return;
        const Simulation& played = *extras_.simulation;
        page_.note("Simulated", fmt::format("{}{}, with --seed {}.", played.interrupted ? "Interrupted after " : "",
                                            counted(played.games, "game"), played.seed));
        if (played.unfinished == 0) return;
        page_.note("Given up", fmt::format("{} had not ended {}. They count towards no ending, and the mean length "
                                           "leaves them out, so it is too low.",
                                           counted(played.unfinished, "game"),
                                           played.interrupted ? "by then, or by the limit of --max-steps"
                                                              : fmt::format("after {} (--max-steps)",
                                                                            counted(played.max_steps, report_.step))));
    }

    const ChanceReport& report_;
    const ChanceExtras& extras_;
    const ChanceDetail& detail_;
    Page& page_;
    bool hid_rows_ = false;
    bool hid_fractions_ = false;
};

}  // namespace

void write_chance_page(const ChanceReport& report, const ChanceDetail& detail, Page& page) {
    page.is_csv() ? write_chance_csv(report, detail, page) : ChanceWriter(report, detail, page).write();
}

}  // namespace stones::render
