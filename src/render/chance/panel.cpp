#include "render/chance/panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "render/escape.hpp"

namespace stones::render {
namespace {

constexpr std::size_t longest_name = 48;
constexpr double chart_top = 80;
constexpr double chart_height = 230;
constexpr double letter_width = 7;  // At the size of the labels, in a wide sans-serif face.
constexpr TextStyle tick_style{.size = 12, .anchor = Anchor::middle, .fill = colour::muted};

}  // namespace

std::string clipped(std::string_view text, std::size_t characters) {
    std::size_t end = 0;
    for (std::size_t count = 0; end < text.size() && count < characters; ++count) {
        end += std::max<std::size_t>(1, utf8_length(text.substr(end)));
    }
    return std::string(text.substr(0, end)) + (end < text.size() ? "…" : "");
}

double Panel::room_for(std::span<const std::string> names, double width) {
    std::size_t longest = 0;
    for (const std::string& name : names)
        longest = std::max(longest, display_width(printable(clipped(name, longest_name))));
    const double length = static_cast<double>(longest) * letter_width;
    return (length + 4) * static_cast<double>(names.size()) > 0.8 * width ? length : 0;
}

Panel::Panel(Svg& svg, double width, double top, std::string_view title, Range across, double tallest,
             std::string_view upright_label)
    : svg_(svg),
      left_edge_(width < wide ? 62 : 84),
      right_edge_(width - (width < wide ? 14 : 36)),

      baseline_(top + chart_top + chart_height),
      across_(across),
      key_end_{width < wide ? 4 : left_edge_, top + 45} {
    svg.text({key_end_.x, top + 26}, title, {.size = width < wide ? 15.0 : 17, .bold = true});
    const std::vector<double> ticks = axis_ticks(tallest);
    tallest_ = ticks.back();
    for (const double tick : ticks) {
        const double y = at(across.low, tick).y;
        svg.line({left_edge_, y}, {right_edge_, y}, tick == 0 ? colour::ink : colour::grid);
        svg.text({left_edge_ - 8, y + 4}, fmt::format("{:.4g}", tick),
                 {.size = 12, .anchor = Anchor::end, .fill = colour::muted});
    }
    svg.text({width < wide ? 12.0 : 20, baseline_ - chart_height / 2}, upright_label,
             {.anchor = Anchor::middle, .turn = -90});
}

double Panel::pixels(double stretch) const {
    return stretch / (across_.high - across_.low) * (right_edge_ - left_edge_);
}

Point Panel::at(double x, double y) const {
    return {left_edge_ + pixels(x - across_.low), baseline_ - y / tallest_ * chart_height};
}

void Panel::bar(Range across, double value, std::string_view tooltip) {
    const Point corner = at(across.low, value);
    svg_.rectangle(corner, pixels(across.high - across.low), baseline_ - corner.y, colour::sky, tooltip);
}

void Panel::whiskers(Point centre, double low, double high, double size, std::string_view tooltip) {
    svg_.line({centre.x, low}, {centre.x, high}, colour::ink, size / 2.5);
    for (const double y : {low, high})
        svg_.line({centre.x - 2 * size, y}, {centre.x + 2 * size, y}, colour::ink, size / 2.5);
    svg_.circle(centre, size, colour::vermilion, tooltip);
}

void Panel::interval(double x, double value, Range upright, double room, std::string_view tooltip) {
    whiskers(at(x, value), at(x, upright.low).y, at(x, upright.high).y, std::clamp(room / 6, 1.5, 3.5), tooltip);
}

void Panel::rule(double x) { svg_.line(at(x, 0), at(x, tallest_), colour::ink, 1.5); }

void Panel::number_axis(std::string_view label) {
    const double step = axis_ticks(across_.high - across_.low, right_edge_ < narrow ? 3 : 8, 1)[1];
    for (auto index = static_cast<long>(std::ceil(across_.low / step));
         step * static_cast<double>(index) <= across_.high; ++index) {
        const double tick = step * static_cast<double>(index);
        const Point foot = at(tick, 0);
        svg_.line(foot, {foot.x, foot.y + 5}, colour::ink);
        svg_.text({foot.x, foot.y + 20}, grouped(Integer(tick)), tick_style);
    }
    svg_.text({(left_edge_ + right_edge_) / 2, baseline_ + 44}, label,
              {.size = right_edge_ < narrow ? 11.0 : 13, .anchor = Anchor::middle});
}

void Panel::name_axis(std::string_view label, std::span<const std::string> names) {
    // Names that do not fit side by side stand upright, where they can neither overlap nor run off the picture.
    const double room = room_for(names, right_edge_ < narrow ? narrow : wide);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Point foot = at(static_cast<double>(index), 0);
        const std::string name = clipped(names[index], longest_name);
        if (room > 0) {
            svg_.text({foot.x + 4, foot.y + 8}, name,
                      {std::min(12.0, pixels(1)), Anchor::end, colour::muted, false, -90});
        } else {
            svg_.text({foot.x, foot.y + 20}, name, tick_style);
        }
    }
    svg_.text({(left_edge_ + right_edge_) / 2, baseline_ + room + (room > 0 ? 28 : 44)}, label,
              {.anchor = Anchor::middle});
}

void Panel::key(Mark mark, std::string_view words) {
    const double length = letter_width * static_cast<double>(words.size());
    if (key_end_.x + length > right_edge_ && key_end_.x > left_edge_)
        key_end_ = {right_edge_ < narrow ? 4 : left_edge_, key_end_.y + 17};
    const Point centre{key_end_.x + 7, key_end_.y};
    if (mark == Mark::bar) svg_.rectangle({centre.x - 7, centre.y - 6}, 14, 12, colour::sky);
    if (mark == Mark::interval) whiskers(centre, centre.y + 7, centre.y - 7, 3, {});
    if (mark == Mark::line) svg_.line({centre.x, centre.y - 7}, {centre.x, centre.y + 7}, colour::ink, 1.5);
    svg_.text({key_end_.x + 21, centre.y + 4}, words, {.size = right_edge_ < narrow ? 10.0 : 12});
    key_end_.x += 40 + length;
}

}  // namespace stones::render
