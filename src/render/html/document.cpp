#include "render/html/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "base/embedded.hpp"
#include "render/escape.hpp"

namespace stones {

std::span<const EmbeddedFile> page_files();

namespace render {
namespace {

std::string_view asset_text(std::string_view name) {
    const std::span<const EmbeddedFile> files = page_files();
    const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
    if (found == files.end()) throw std::logic_error(fmt::format("{} was not built in", name));
    return found->text;
}

}  // namespace

std::string filled(std::string_view asset, const Slots& slots) {
    std::string_view rest = asset_text(asset);
    std::string markup;
    for (auto open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
        const auto close = rest.find("}}", open);
        markup.append(rest.substr(0, open)).append(slots.at(rest.substr(open + 2, close - open - 2)));
        rest.remove_prefix(close + 2);
    }
    return markup.append(rest);
}

std::string page_markup(const std::function<void(Page&)>& write) {
    StringSink sink;
    Page page(sink, Format::html);
    write(page);
    return std::move(sink.text);
}

std::string data_markup(std::string_view id, const std::function<void(Json&)>& write) {
    StringSink sink;
    Json json(sink);
    write(json);
    json.finish();
    std::string markup = fmt::format(R"(<script type="application/json" id="{}">)", id);
    // In JSON a "<" can only stand in a string. Left there, it could end the element.
    for (const char c : sink.text) markup += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
    return markup + "</script>\n";
}

void write_document(Sink& sink, std::string_view title, std::string body,
                    std::initializer_list<std::string_view> assets) {
    Slots slots{{"title", escape_xml(title)},
                {"version", STONES_VERSION},
                {"style", std::string(asset_text("base.css"))},
                {"script", std::string(asset_text("dom.js")).append(asset_text("fit.js"))}};
    slots.emplace("body", std::move(body));
    for (const std::string_view name : assets) slots[name.ends_with(".css") ? "style" : "script"] += asset_text(name);
    sink.write(filled("document.html", slots));
}

}  // namespace render
}  // namespace stones
