// Opening the files of chains and graphs, and telling which format each holds.
#include <filesystem>

#include <array>
#include <stones/chance/walk.hpp>

#include "base/text.hpp"
#include "base/text_file.hpp"
#include "chance/read/formats.hpp"

namespace stones {
namespace {

std::string name_of_path(const std::string& path) { return path == "-" ? "standard input" : path; }

bool is_tra_path(std::string_view path) { return lower_case(path).ends_with(".tra"); }

// The rest of the memory is for what is made of the text.
std::string text_of_path(const std::string& path, const Options& options, const OnNote& on_note) {
    std::string text = read_text_file(path, options.max_memory / 2, on_note);
    if (text.starts_with("PK\x03\x04") || text.find('\0') != std::string::npos) {
        fail("{} is not a text file; save it as CSV", printable(name_of_path(path)));
    }
    return text;
}

Chain chain_in(std::string_view text, std::string_view name, const ChainFormat& format, const Options& options,
               const chance::SideFiles& beside) {
    const chance::Source source{printable(name), format, options};
    if (chance::is_matrix_market(text)) return chance::read_matrix_market(text, source);
    if (lower_case(name).ends_with(".mtx") && !trim(text).empty()) {
        source.fail_at(1, "a .mtx file starts with a banner, like %%MatrixMarket matrix coordinate real general");
    }
    if (is_tra_path(name) || (format.layout == ChainFormat::Layout::detect && chance::looks_like_tra(text))) {
        return chance::read_tra(text, beside, source);
    }
    return chance::read_printed(text, source);
}

}  // namespace

std::vector<std::string> chance::side_paths(std::string_view path) {
    if (!is_tra_path(path)) return {};
    const std::string stem(path.substr(0, path.size() - 3));
    if (path.ends_with("TRA")) return {stem + "LAB", stem + "SREW", stem + "TREW"};
    return {stem + "lab", stem + "srew", stem + "trew"};
}

Chain parse_chain(std::string_view text, std::string_view name, const ChainFormat& format, const Options& options,
                  std::string_view labels) {
    return chain_in(text, name, format, options, {std::string(labels)});
}

Chain read_chain(const std::string& path, const ChainFormat& format, const Options& options) {
    const std::string text = text_of_path(path, options, format.on_note);
    std::array<std::optional<std::string>, 3> beside;
    const std::vector<std::string> paths = chance::side_paths(path);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        std::error_code unknown;
        if (std::filesystem::exists(paths[index], unknown))
            beside[index] = text_of_path(paths[index], options, format.on_note);
    }
    return chain_in(text, name_of_path(path), format, options,
                    {beside[0].value_or(""), std::move(beside[1]), std::move(beside[2])});
}

chance::GraphFile chance::read_graph_file(const std::string& path, const Options& options, const OnNote& on_note) {
    return read_edges(text_of_path(path, options, on_note), name_of_path(path), options, on_note);
}

GraphWalk read_graph(const std::string& path, const Options& options, const OnNote& on_note) {
    return chance::read_graph_file(path, options, on_note).walk;
}

GraphWalk parse_graph(std::string_view text, std::string_view name, const Options& options, const OnNote& on_note) {
    return chance::read_edges(text, name, options, on_note).walk;
}

}  // namespace stones
