#include "render/html/chance_document.hpp"

#include <fmt/format.h>

#include "render/chance/panel.hpp"
#include "render/chance/plots.hpp"
#include "render/chance/wording.hpp"
#include "render/escape.hpp"
#include "render/html/document.hpp"

namespace stones::render {
namespace {

// More would not fit round the table.
constexpr std::size_t most_ring_places = 40;

// data.d.ts gives the shape of the data.
void write_ring(Json& json, const RingGame& ring, const Breakdown& chances) {
    json.field("isBill", ring.stop > 0).field("start", ring.start);
    json.field("back", ring.back.get_d()).field("forward", ring.forward.get_d()).key("places").begin_array();
    bool fractions_fit = true;
    for (std::size_t place = 0; place < chances.size; ++place)
        fractions_fit = fractions_fit && fraction_fits(chances.solved(place), 9);
    for (std::size_t place = 0; place < chances.size; ++place) {
        const Quantity chance = chances.solved(place);
        json.begin_object().field("label", chances.label(place)).field("chance", chance.to_double());
        json.field("fraction", fractions_fit ? chance.exact()->get_str() : "").end();
    }
    json.end();
}

std::string ring_section(const ChanceReport& report) {
    const Breakdown& chances = report.breakdowns.front();
    if (!report.ring || !chances.solved) return {};
    if (chances.size > most_ring_places) {
        return fmt::format("<p class=\"aside\">A ring of up to {} {}s can be watched on a page like this.</p>\n",
                           most_ring_places, chances.item);
    }
    return filled("ring.html", {{"item", chances.item}, {"solved", report.exact ? "exact" : "solved"}}) +
           data_markup("ring-data", [&](Json& json) { write_ring(json, *report.ring, chances); });
}

// The style sheet shows the one that suits the screen.
std::string plots_markup(const ChanceReport& report) {
    std::string markup;
    for (const double width : {Panel::wide, Panel::narrow}) {
        markup += fmt::format("<div class=\"plot {}\">{}{}{}</div>\n", width == Panel::wide ? "roomy" : "slim",
                              endings_plot(report, width),
                              report.extras.lengths && !report.over_at_once ? lengths_plot(report, width) : "",
                              report.journey != nullptr ? journey_plot(report, width) : "");
    }
    return markup;
}

std::string chance_markup(const ChanceReport& report, const ChanceDetail& detail) {
    // The headline and the rules stand at the top, away from the tables.
    ChanceReport tables = report;
    tables.headline.clear();
    tables.rules.clear();
    const std::string heading = report.drawn().title;
    const Slots slots{{"heading", escape_xml(heading)},
                      {"rules", escape_xml(report.rules)},
                      {"verdict", escape_xml(report.headline)},
                      {"ring", ring_section(report)},
                      {"plots", plots_markup(report)},
                      {"tables", page_markup([&](Page& page) { write_chance_page(tables, detail, page); })}};
    return filled("chance.html", slots);
}

}  // namespace

void write_chance_part(const ChanceReport& report, const ChanceDetail& detail, Sink& sink) {
    sink.write(chance_markup(report, detail));
}

void write_chance_document(const ChanceReport& report, const ChanceDetail& detail, Sink& sink) {
    write_document(sink, report.drawn().title, chance_markup(report, detail),
                   {"chance.css", "ring_game.js", "ring.js"});
}

}  // namespace stones::render
