#include "render/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "render/escape.hpp"

namespace stones::render {

Svg::Svg(double width, double height, std::string_view title)
    : body_(fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:g}" height="{1:g}" )"
                        R"(viewBox="0 0 {0:g} {1:g}" role="img" font-family="sans-serif">)"
                        "\n<title>{2}</title>\n",
                        width, height, escape_xml(title))) {
    rectangle({}, width, height, colour::paper);
}

void Svg::close_shape(std::string_view element, std::string_view tooltip) {
    body_ += tooltip.empty() ? "/>\n" : fmt::format("><title>{}</title></{}>\n", escape_xml(tooltip), element);
}

void Svg::rectangle(Point corner, double width, double height, std::string_view fill, std::string_view tooltip) {
    body_ += fmt::format(R"(<rect x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" fill="{}")", corner.x, corner.y,
                         width, height, fill);
    close_shape("rect", tooltip);
}

void Svg::circle(Point centre, double radius, std::string_view fill, std::string_view tooltip) {
    body_ += fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:g}" fill="{}")", centre.x, centre.y, radius, fill);
    close_shape("circle", tooltip);
}

void Svg::line(Point from, Point to, std::string_view stroke, double width) {
    polyline(std::array{from, to}, stroke, width);
}

void Svg::polyline(std::span<const Point> points, std::string_view stroke, double width) {
    body_ += R"(<polyline points=")";
    for (const Point& point : points) {
        body_ += fmt::format("{}{:.2f},{:.2f}", &point == points.data() ? "" : " ", point.x, point.y);
    }
    body_ += fmt::format(R"(" fill="none" stroke="{}" stroke-width="{:g}")", stroke, width);
    close_shape("polyline", {});
}

void Svg::text(Point at, std::string_view words, const TextStyle& style) {
    body_ +=
        fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-size="{:g}" fill="{}")", at.x, at.y, style.size, style.fill);
    if (style.anchor != Anchor::start) {
        body_ += fmt::format(R"( text-anchor="{}")", style.anchor == Anchor::middle ? "middle" : "end");
    }
    if (style.bold) body_ += R"( font-weight="bold")";
    if (style.turn != 0) body_ += fmt::format(" transform=\"rotate({:g} {:.2f} {:.2f})\"", style.turn, at.x, at.y);
    body_ += fmt::format(">{}</text>\n", escape_xml(words));
}

std::vector<double> axis_ticks(double largest, int count, double least_step) {
    if (!std::isnormal(largest) || largest < 1e-300) largest = 1;
    const double rough = std::max(largest / count, least_step);
    const double decade = std::pow(10.0, std::floor(std::log10(rough)));
    const double leading = rough / decade;
    const double step = decade * (leading <= 1 ? 1 : leading <= 2 ? 2 : leading <= 5 ? 5 : 10);
    std::vector<double> ticks{0};
    while (ticks.back() < largest * (1 - 1e-9)) ticks.push_back(step * static_cast<double>(ticks.size()));
    return ticks;
}

}  // namespace stones::render
