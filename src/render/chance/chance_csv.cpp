#include "render/chance/chance_csv.hpp"

#include <fmt/format.h>

#include <cmath>

namespace stones::render {
namespace {

// Each field has the same run of columns. A spreadsheet cannot compute with 5/11, so a fraction has its decimal too.
struct FieldColumns {
    bool exact = false;
    bool simulated = false;

    void add_titles(std::vector<Column>& columns, const std::string& field) const {
        columns.push_back({field});
        if (exact) columns.push_back({field + "_decimal"});
        if (!simulated) return;
        for (const char* suffix : {"_simulated", "_low", "_high"}) columns.push_back({field + suffix});
    }

    void add_cells(std::vector<Cell>& cells, const Maybe<Quantity>& solved, const Maybe<Estimate>& played = {}) const {
        const std::string absent = solved.infinite ? "inf" : "";
        if (exact)
            cells.push_back(number_cell(
                solved.value && solved.value->exact() != nullptr ? solved.value->exact()->get_str() : absent));
        cells.push_back(number_cell(solved.value ? solved.value->decimal(13) : absent));
        if (!simulated) return;
        const Estimate estimate = played.value.value_or(Estimate{played.infinite ? INFINITY : NAN, NAN, NAN});
        for (const double value : {estimate.value, estimate.low, estimate.high}) {
            cells.push_back(number_cell(std::isnan(value) ? "" : fmt::format("{}", value)));
        }
    }

    void add_cells(std::vector<Cell>& cells, const Breakdown& breakdown, std::size_t index) const {
        add_cells(cells, {breakdown.solved ? std::optional(breakdown.solved(index)) : std::nullopt},
                  {!breakdown.simulated.empty() ? std::optional(breakdown.simulated[index]) : std::nullopt});
    }
};

void write_length_rows(const Lengths& lengths, const std::string& step, Page& page) {
    const FieldColumns fields{lengths.exact};
    std::vector<Column> columns{{step + "s"}};
    fields.add_titles(columns, "chance");
    fields.add_titles(columns, "within");
    page.begin_table(columns);
    for (std::size_t steps = 0; steps < lengths.chance.size(); ++steps) {
        std::vector<Cell> cells{number_cell(std::to_string(steps))};
        fields.add_cells(cells, {lengths.chance[steps]});
        fields.add_cells(cells, {lengths.within[steps]});
        page.row(cells);
    }
}

void write_figure_row(const std::vector<Figure>& figures, const FieldColumns& fields, Page& page) {
    std::vector<Column> columns;
    std::vector<Cell> cells;
    for (const Figure& figure : figures) {
        fields.add_titles(columns, figure.field);
        fields.add_cells(cells, figure.solved, figure.simulated);
    }
    page.begin_table(columns);
    page.row(cells);
}

// Seats have a value in every breakdown. A state is either closed or transient, and so has one in only one.
void write_item_rows(const std::vector<Breakdown>& breakdowns, const FieldColumns& fields, Page& page) {
    std::vector<Column> columns{{breakdowns.front().item}};
    for (const Breakdown& breakdown : breakdowns) fields.add_titles(columns, breakdown.field);
    page.begin_table(columns);
    for (const Breakdown& owner : breakdowns) {
        for (std::size_t index = 0; index < owner.size; ++index) {
            std::vector<Cell> cells{owner.key ? text_cell(owner.key(index)) : number_cell(std::to_string(index + 1))};
            for (const Breakdown& breakdown : breakdowns) {
                &breakdown == &owner || !owner.key ? fields.add_cells(cells, breakdown, index)
                                                   : fields.add_cells(cells, {});
            }
            page.row(cells);
        }
        if (!owner.key) break;
    }
}

// The rewards are those from the start, and stand in its row.
void write_state_rows(const ChanceReport& report, const FieldColumns& fields, Page& page) {
    std::vector<Column> columns{{"state"}};
    std::vector<std::pair<const Breakdown*, std::vector<State>>> places;
    for (const auto* group : {&report.breakdowns, &report.later_fields}) {
        for (const Breakdown& breakdown : *group) {
            if (!breakdown.state) continue;
            fields.add_titles(columns, breakdown.field);
            std::vector<State>& place = places.emplace_back(&breakdown, std::vector(report.states, no_state)).second;
            for (State index = 0; index < breakdown.size; ++index) place[breakdown.state(index)] = index;
        }
    }
    for (const Figure& figure : report.rewards) fields.add_titles(columns, figure.field);
    page.begin_table(columns);
    for (State state = 0; state < report.states; ++state) {
        std::vector<Cell> cells{text_cell(report.state_name(state))};
        for (const auto& [breakdown, place] : places)
            place[state] == no_state ? fields.add_cells(cells, {}) : fields.add_cells(cells, *breakdown, place[state]);
        for (const Figure& figure : report.rewards)
            state == report.start ? fields.add_cells(cells, figure.solved, figure.simulated)
                                  : fields.add_cells(cells, {});
        page.row(cells);
    }
}

}  // namespace

void write_chance_csv(const ChanceReport& report, const ChanceDetail& detail, Page& page) {
    const FieldColumns fields{report.exact, report.extras.simulation.has_value()};
    if (detail.lengths && report.extras.lengths) {
        write_length_rows(*report.extras.lengths, report.step, page);
    } else if (detail.every_state) {
        write_state_rows(report, fields, page);
    } else if (report.breakdowns.front().field.empty()) {
        write_figure_row(report.figures, fields, page);
    } else {
        write_item_rows(report.breakdowns, fields, page);
    }
    page.end_table();
}

}  // namespace stones::render
