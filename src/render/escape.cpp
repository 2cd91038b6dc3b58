#include "render/escape.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <initializer_list>

#include "base/text.hpp"

namespace stones::render {
namespace {

std::string escaped_by(std::string_view text, std::initializer_list<std::pair<char, std::string_view>> table) {
    std::string result;
    for (const char c : text) {
        const auto* entry = std::ranges::find(table, c, &std::pair<char, std::string_view>::first);
        result += entry == table.end() ? std::string_view(&c, 1) : entry->second;
    }
    return result;
}

bool consists_of(std::string_view text, std::string_view allowed) {
    return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace

std::string escape_xml(std::string_view text) {
    return escaped_by(printable(text),
                      {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&#39;"}});
}

std::string escape_markdown(std::string_view text) {
    std::string result;
    for (const char c : printable(text)) {
        if (std::string_view("\\`*_[]<>|#&~$").find(c) != std::string_view::npos) result += '\\';
        result += c;
    }
    return result;
}

void append_csv_field(std::string& line, std::string_view text, bool numeric) {
    if (numeric && text.find(',') == std::string_view::npos) {
        line += text;
        return;
    }
    std::string safe = printable(text);
    const std::string_view start = trim(safe).substr(0, 1);
    if (!numeric && consists_of(start, "=+-@")) safe.insert(0, 1, '\'');
    if (safe.find_first_of(",;\"") == std::string::npos) {
        line += safe;
    } else {
        line.append("\"").append(escaped_by(safe, {{'"', "\"\""}})).append("\"");
    }
}

std::string shell_word(std::string_view text) {
    if (consists_of(lower_case(text), "abcdefghijklmnopqrstuvwxyz0123456789_-+=.,/%:")) return std::string(text);
    return std::string("'").append(escaped_by(text, {{'\'', "'\\''"}})).append("'");
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        width += length > 1 ? utf8proc_charwidth(character) : 1;
        text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
    }
    return width;
}

}  // namespace stones::render
