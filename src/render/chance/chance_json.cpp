#include <cmath>

#include "render/chance/report.hpp"

namespace stones::render {
namespace {

void write_quantity(Json& json, const Quantity& value) {
    if (value.exact() != nullptr) {
        json.value(*value.exact());
    } else if (const double number = value.to_double(); std::isnormal(number) || value.is_zero()) {
        json.value(number);
    } else {
        json.number(value.decimal(13));
    }
}

void write_quantities(Json& json, std::string_view field, const std::vector<Quantity>& values) {
    json.key(field).begin_array();
    for (const Quantity& value : values) write_quantity(json, value);
    json.end();
}

void write_each(Json& json, const Breakdown& breakdown, const std::function<void(std::size_t)>& write_value) {
    json.key(breakdown.field);
    breakdown.key ? json.begin_object() : json.begin_array();
    for (std::size_t index = 0; index < breakdown.size; ++index) {
        if (breakdown.key) json.key(breakdown.key(index));
        write_value(index);
    }
    json.end();
}

void write_solved(Json& json, const Breakdown& breakdown) {
    if (breakdown.field.empty()) return;
    if (breakdown.solved) {
        write_each(json, breakdown, [&](std::size_t index) { write_quantity(json, breakdown.solved(index)); });
    } else {
        json.key(breakdown.field).null();
    }
}

template <class Value, class Write>
void write_maybe(Json& json, std::string_view field, const Maybe<Value>& maybe, const Write& write) {
    json.key(field);
    if (maybe.value) return write(*maybe.value);
    maybe.infinite ? json.infinity() : json.null();
}

void write_estimates(Json& json, const ChanceReport& report, bool intervals) {
    const auto write = [&](const Estimate& estimate) {
        if (!intervals) {
            json.value(estimate.value);
        } else if (std::isnan(estimate.low)) {
            json.null();
        } else {
            json.begin_array().value(estimate.low).value(estimate.high).end();
        }
    };
    for (const Breakdown& breakdown : report.breakdowns) {
        if (!breakdown.field.empty())
            write_each(json, breakdown, [&](std::size_t i) { write(breakdown.simulated[i]); });
    }
    for (const Breakdown& breakdown : report.later_fields) {
        if (breakdown.simulated.empty())
            json.key(breakdown.field).null();
        else
            write_each(json, breakdown, [&](std::size_t i) { write(breakdown.simulated[i]); });
    }
    for (const auto* figures : {&report.figures, &report.rewards}) {
        for (const Figure& figure : *figures) {
            const Maybe<Estimate> shown{figure.simulated.value, figure.simulated.infinite && !intervals};
            write_maybe(json, figure.field, shown, write);
        }
    }
}

void write_simulation(Json& json, const ChanceReport& report, const Simulation& played) {
    json.key("simulation").begin_object().field("games", played.games).field("seed", played.seed);
    json.field("max_steps", played.max_steps)
        .field("unfinished", played.unfinished)
        .field("interrupted", played.interrupted);
    write_estimates(json, report, false);
    json.key("intervals").begin_object();
    write_estimates(json, report, true);
    json.end().end();
}

void write_length_object(Json& json, const Lengths& lengths) {
    json.key("length").begin_object().field("exact", lengths.exact);
    write_quantities(json, "chance", lengths.chance);
    write_quantities(json, "within", lengths.within);
    write_quantity(json.key("longer"), lengths.longer);
    json.end();
}

void write_working_object(Json& json, const ChanceReport& report, const ChainWorking& working) {
    const Breakdown& endings = report.breakdowns.front();
    json.key("working").begin_object().key("states").begin_array();
    for (const Chain::State state : working.states) {
        endings.is_ring ? json.value(state + 1) : json.value(report.state_name(state));
    }
    json.end().key("endings").begin_array();
    for (std::size_t index = 0; index < endings.size; ++index) {
        endings.is_ring ? json.value(index + 1) : json.value(endings.key ? endings.key(index) : endings.label(index));
    }
    json.end().field("q", working.q).field("r", working.r).field("n", working.fundamental);
    json.field("nr", working.endings).field("steps", working.steps).end();
}

}  // namespace

void write_chance_json(const ChanceReport& report, const ChanceDetail& detail, Sink& sink) {
    const ChanceExtras& extras = report.extras;
    Json json(sink);
    report.write_rules(json);
    if (!extras.reading.empty()) json.field("reading", extras.reading);
    json.field("exact", report.exact);
    if (const auto rounded = report.rounded_fields(); report.exact && !rounded.empty()) json.field("rounded", rounded);
    if (const std::string& reason = extras.unsolved.empty() ? report.left_out : extras.unsolved; !reason.empty())
        json.field("reason", reason);
    for (const Breakdown& breakdown : report.breakdowns) write_solved(json, breakdown);
    const auto write_figures = [&](const std::vector<Figure>& figures) {
        for (const Figure& figure : figures)
            write_maybe(json, figure.field, figure.solved, [&](const Quantity& value) { write_quantity(json, value); });
    };
    write_figures(report.figures);
    for (const Breakdown& breakdown : report.later_fields) write_solved(json, breakdown);
    write_figures(report.rewards);
    if (extras.simulation) write_simulation(json, report, *extras.simulation);
    if (detail.lengths && extras.lengths) write_length_object(json, *extras.lengths);
    if (extras.working) write_working_object(json, report, *extras.working);
    if (report.stages) write_solved(json, *report.stages);
    json.finish();
}

}  // namespace stones::render
