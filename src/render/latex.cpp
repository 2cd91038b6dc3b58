#include "render/latex.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace stones::render {

std::string_view latex_opening() {
    return R"(% Compile this with pdflatex, or \input it. With the package longtable, its tables break across pages.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\stonesclosing{}
\else
  \documentclass{article}\usepackage[margin=2cm]{geometry}\usepackage{longtable}
  \begin{document}\def\stonesclosing{\end{document}}
\fi
\ifdefined\longtable
  \def\stonestable{\begin{longtable}}\def\stonesheaded{\endhead}\def\endstonestable{\end{longtable}}
\else
  \def\stonestable{\begin{tabular}}\def\stonesheaded{}\def\endstonestable{\end{tabular}}
\fi

)";
}

std::string latex_text(std::string_view text, bool numeric) {
    if (numeric && text.find_first_not_of("0123456789+-/.") == std::string_view::npos &&
        (text.starts_with('-') || text.starts_with('+')))
        return fmt::format("${}$", text);
    // Brackets and stars are braced because the line break before a row would take them as its own.
    static const std::map<utf8proc_int32_t, std::string_view> special{{'\\', "\\textbackslash{}"},
                                                                      {'{', "\\{"},
                                                                      {'}', "\\}"},
                                                                      {'$', "\\$"},
                                                                      {'&', "\\&"},
                                                                      {'#', "\\#"},
                                                                      {'_', "\\_"},
                                                                      {'%', "\\%"},
                                                                      {'^', "\\textasciicircum{}"},
                                                                      {'~', "\\textasciitilde{}"},
                                                                      {'<', "\\textless{}"},
                                                                      {'>', "\\textgreater{}"},
                                                                      {'|', "\\textbar{}"},
                                                                      {'[', "{[}"},
                                                                      {'*', "{*}"},
                                                                      {'"', "\\texttt{\\char34}"},
                                                                      {0xa0, "~"},
                                                                      {0x2212, "$-$"}};
    // The Latin letters that LaTeX's default fonts lack.
    constexpr std::u32string_view missing = U"ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų";
    const std::string safe = printable(text);
    std::string result;
    for (std::string_view rest = safe; !rest.empty();) {
        utf8proc_int32_t character = 0;
        const auto length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &character);
        const bool has_type = character < 0x80 || (character >= 0xc0 && character <= 0x17e &&
                                                   missing.find(character) == std::u32string_view::npos);
        const auto entry = special.find(character);
        result += entry != special.end() ? std::string(entry->second)
                  : has_type             ? std::string(rest.substr(0, length))
                                         : fmt::format("{{[}}U+{:04X}]", character);
        if (character == '-' && rest.starts_with("--")) result += "{}";
        rest.remove_prefix(length);
    }
    return result;
}

}  // namespace stones::render
