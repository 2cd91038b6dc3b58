// One chart within a picture: its title, axes and key.
#pragma once

#include "render/svg.hpp"

namespace stones::render {

class Panel {
public:
    static constexpr double wide = 760;
    static constexpr double narrow = 380;
    static constexpr double height = 380;
    /// What name_axis() needs below that, for these names.
    static double room_for(std::span<const std::string> names, double width);

    struct Range {
        double low = 0;
        double high = 1;
    };

    /// Draws the title and the upright axis, from 0 to `tallest` or a little more. `top` is its place in the picture.
    Panel(Svg& svg, double width, double top, std::string_view title, Range across, double tallest,
          std::string_view upright_label);

    [[nodiscard]] Point at(double x, double y) const;
    /// The pixels that a stretch of the level axis takes.
    [[nodiscard]] double pixels(double stretch) const;

    void bar(Range across, double value, std::string_view tooltip);
    /// A dot with whiskers, of a size to suit `room` pixels.
    void interval(double x, double value, Range upright, double room, std::string_view tooltip);

    /// The level axis, with whole numbers or with a name at 0, 1, 2, ...
    void number_axis(std::string_view label);
    void name_axis(std::string_view label, std::span<const std::string> names);

    enum class Mark { bar, interval, line };
    /// Adds to the key, which runs under the title.
    void key(Mark mark, std::string_view words);

    /// An upright line across the chart.
    void rule(double x);

private:
    void whiskers(Point centre, double low, double high, double size, std::string_view tooltip);

    Svg& svg_;
    double left_edge_;
    double right_edge_;

    double baseline_;
    Range across_;
    double tallest_ = 1;
    Point key_end_;
};

/// Cut to that many characters, with an ellipsis.
std::string clipped(std::string_view text, std::size_t characters);

}  // namespace stones::render
