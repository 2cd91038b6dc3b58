// A chain's distribution as it moves: a row for each state, and a bar in it for each step.
#include <fmt/format.h>

#include "base/text.hpp"
#include "render/chance/panel.hpp"
#include "render/chance/plots.hpp"
#include "render/chance/wording.hpp"

namespace stones::render {
namespace {

constexpr std::string_view journey_title = "Where the chain is, step by step";

double journey_row_height(const chance::Journey& journey) {
    return std::clamp(300.0 / static_cast<double>(journey.chances.front().size()), 22.0, 70.0);
}

std::string step_label(std::uint64_t step) {
    return step < 100'000 ? grouped(step) : fmt::format("{:.2g}", static_cast<double>(step));
}

}  // namespace

double journey_height(const chance::Journey& journey) {
    return 120 + journey_row_height(journey) * static_cast<double>(journey.chances.front().size());
}

void draw_journey(const ChanceReport& report, Svg& svg, double width, double top) {
    const chance::Journey& journey = *report.journey;
    const std::size_t steps = journey.steps.size();
    const bool is_wide = width >= Panel::wide;
    const double left = is_wide ? 130 : 84;
    const double slot = std::min(60.0, (width - left - 60) / static_cast<double>(steps));
    const double right = left + slot * static_cast<double>(steps);
    const double row_height = journey_row_height(journey);
    svg.text({is_wide ? 84.0 : 4, top + 26}, journey_title, {.size = is_wide ? 17.0 : 15, .bold = true});
    svg.text({is_wide ? 84.0 : 4, top + 46}, "A full bar is a chance of 1. The last is also in figures.",
             {.size = 12, .fill = colour::muted});
    double baseline = top + 60;
    for (std::size_t run = 0; run < journey.chances.front().size(); ++run) {
        baseline += row_height;
        const std::size_t first = run * journey.run;
        const std::size_t last = std::min(first + journey.run, report.states) - 1;
        const std::string name = report.state_name(first) + (first == last ? "" : " to " + report.state_name(last));
        svg.text({left - 8, baseline - 4}, clipped(name, is_wide ? 16 : 10), {.size = 12, .anchor = Anchor::end});
        for (std::size_t at = 0; at < steps; ++at) {
            const double chance = journey.chances[at][run];
            const double height = chance * (row_height - 4);
            if (height < 0.01) continue;
            svg.rectangle(
                {left + slot * (static_cast<double>(at) + 0.1), baseline - height}, 0.8 * slot, height,
                at + 1 == steps ? colour::blue : colour::sky,
                fmt::format("{} after {}: {}", name, counted(journey.steps[at], "step"), decimal_text(chance)));
        }
        svg.line({left, baseline}, {right, baseline}, colour::muted);
        svg.text({right + 6, baseline - 4}, fmt::format("{:.3g}", journey.chances.back()[run]),
                 {.size = 12, .fill = colour::muted});
    }
    const auto stride = static_cast<std::size_t>(std::ceil(56 / slot));
    for (std::size_t at = 0; at < steps; ++at) {
        if (at + 1 != steps && (at % stride != 0 || at + stride >= steps)) continue;
        svg.text({left + slot * (static_cast<double>(at) + 0.5), baseline + 18}, step_label(journey.steps[at]),
                 {.size = 12, .anchor = Anchor::middle, .fill = colour::muted});
    }
    const bool doubles = journey.steps.back() > chance::Journey::most_single_steps;
    svg.text({(left + right) / 2, baseline + 42}, doubles ? "steps: 0, 1, 2, 4, 8, … and the last" : "steps",
             {.anchor = Anchor::middle});
}

std::string journey_plot(const ChanceReport& report, double width) {
    Svg svg(width, journey_height(*report.journey), journey_title);
    draw_journey(report, svg, width, 0);
    return svg.finish();
}

}  // namespace stones::render
