// The Matrix Market exchange format: a banner, the sizes, and then entries by their coordinates or column by column.
#include "base/text.hpp"
#include "chance/read/formats.hpp"
#include "chance/read/table.hpp"

namespace stones::chance {
namespace {

struct Banner {
    bool is_array = false;
    bool is_pattern = false;
    bool is_symmetric = false;
};

Banner banner_of(std::span<const std::string_view> words, const Source& source, std::size_t line) {
    if (words.size() != 5 || !is_one_of(words[1], {"matrix"}) || !is_one_of(words[2], {"coordinate", "array"})) {
        source.fail_at(line, "the banner should be like %%MatrixMarket matrix coordinate real general");
    }
    const Banner banner{is_one_of(words[2], {"array"}), is_one_of(words[3], {"pattern"}),
                        is_one_of(words[4], {"symmetric"})};
    if (banner.is_pattern ? banner.is_array : !is_one_of(words[3], {"real", "double", "integer", "unsignedinteger"})) {
        source.fail_at(line, "entries of the kind {} are not probabilities; save the matrix as real", quoted(words[3]));
    }
    if (!banner.is_symmetric && !is_one_of(words[4], {"general"})) {
        source.fail_at(line, "a {} matrix is no Markov chain; save it as general or symmetric", quoted(words[4]));
    }
    return banner;
}

}  // namespace

bool is_matrix_market(std::string_view text) { return lower_case(trim(text).substr(0, 14)) == "%%matrixmarket"; }

Chain read_matrix_market(std::string_view text, const Source& source) {
    Lines lines(text);
    std::vector<std::string_view> words;
    lines.next_words(words, '\0');
    const Banner banner = banner_of(words, source, lines.number());
    if (!lines.next_words(words, '%') || words.size() != (banner.is_array ? 2 : 3)) {
        source.fail_at(lines.number(), "the sizes should follow the banner: rows, columns{}",
                       banner.is_array ? "" : ", entries");
    }
    const std::size_t size_line = lines.number();
    const std::size_t states = source.claimed_size(words[0], size_line);
    const std::size_t columns = source.claimed_size(words[1], size_line);
    const std::size_t promised = !banner.is_array      ? source.claimed_size(words[2], size_line)
                                 : banner.is_symmetric ? states * (states + 1) / 2
                                                       : states * states;
    require_room_for_chain(source.options, static_cast<double>(states), static_cast<double>(promised),
                           fmt::format("{}, line {}: a matrix of this size", source.name, size_line));
    if (columns != states || states == 0) {
        source.fail_at(size_line, "the matrix is {} by {}; a chain's is square, and not empty", states, columns);
    }

    Entries entries(source);
    entries.reserve(std::min(promised, text.size() / 2));
    const std::size_t width = banner.is_array ? 1 : banner.is_pattern ? 2 : 3;
    std::size_t count = 0;
    for (State row = 0, column = 0; lines.next_words(words, '%'); ++count) {
        const std::size_t line = lines.number();
        if (count == promised)
            source.fail_at(line, "there are more entries than the {} that line {} promises", promised, size_line);
        if (words.size() != width)
            source.fail_at(line, "an entry has {}, and this has {}", counted(width, "number"), words.size());
        if (!banner.is_array) {
            row = source.state_numbered(words[0], 1, states, line);
            column = source.state_numbered(words[1], 1, states, line);
        }
        const std::string_view cell = banner.is_pattern ? "1" : words.back();
        entries.add(row, column, cell, line);
        if (banner.is_symmetric && row != column) entries.add(column, row, cell, line);
        if (banner.is_array && ++row == states) {
            ++column;
            row = banner.is_symmetric ? column : 0;
        }
    }
    if (count < promised) {
        source.fail_at(size_line, "{} entries are promised and only {} follow; is the file cut short?", promised,
                       count);
    }
    return std::move(entries).finish(states, Direction::open,
                                     banner.is_symmetric ? "a symmetric MatrixMarket matrix" : "a MatrixMarket matrix");
}

}  // namespace stones::chance
