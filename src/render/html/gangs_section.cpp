// Selfish play beside what each coalition can force.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "render/collusion/answer.hpp"
#include "render/collusion/phrases.hpp"
#include "render/escape.hpp"
#include "render/game/words.hpp"
#include "render/html/document.hpp"
#include "render/html/sections.hpp"
#include "render/play/grid_style.hpp"

namespace stones::render {
namespace {

// Every group of four players is shown. Those of up to seven are listed on request.
constexpr std::size_t most_shown_groups = 14;
constexpr std::size_t most_listed_groups = 126;
constexpr std::size_t leading_groups = 6;
constexpr std::size_t most_named_members = 12;

std::string members_in_words(const Narrator& game, const std::vector<Seat>& members) {
    if (members.size() > most_named_members) return names_of(game, members);
    std::vector<std::string> names;
    names.reserve(members.size());
    for (const Seat seat : members) names.push_back(game.names()[seat]);
    return join_words(names);
}

std::string group_table(const Narrator& game, const Payoffs& selfish, std::span<const CoalitionValue> groups) {
    Rational least = groups.front().guaranteed;
    Rational most = least;
    for (const CoalitionValue& group : groups) {
        least = std::min({least, group.guaranteed, group.selfish});
        most = std::max({most, group.guaranteed, group.selfish});
    }
    const auto along = [&](const Rational& amount) {
        return least == most ? 50 : Rational(100 * (amount - least) / (most - least)).get_d();
    };
    std::string rows;
    for (const CoalitionValue& group : groups) {
        const Rational gain = gain_of(group);

        rows += filled("group.html", {{"tone", gain > 0   ? "good"
                                               : gain < 0 ? "bad"
                                                          : "plain"},
                                      {"names", escape_xml(members_in_words(game, group.members))},
                                      {"selfish", signed_text(group.selfish)},
                                      {"forced", signed_text(group.guaranteed)},
                                      {"from", fmt::format("{:.1f}", along(group.selfish))},
                                      {"to", fmt::format("{:.1f}", along(group.guaranteed))},
                                      {"gain", signed_text(gain)},
                                      {"pact", pact_word(group, selfish)}});
    }
    return filled("groups.html", {{"rows", rows}});
}

std::string groups_markup(const Narrator& game, const GangFindings& gangs) {
    std::vector<CoalitionValue> groups = gangs.coalitions;
    if (groups.empty()) return {};
    // Everybody together always gets the same.
    if (gangs.complete && game.traits().total) groups.pop_back();
    const std::size_t count = groups.size();
    std::string left_out = gangs.complete ? "" : "There are too many groups to try them all here.";
    std::string all;
    if (count > most_shown_groups) {
        if (count <= most_listed_groups)
            all = fmt::format("<details><summary>All {} groups</summary>\n{}</details>\n", count,
                              group_table(game, gangs.selfish, groups));
        std::ranges::stable_sort(groups, std::greater(), gain_of);
        groups.resize(leading_groups);
        left_out = fmt::format("Of the {} groups, no other gains more than these.", grouped(count));
    }
    return filled("group_survey.html",
                  {{"table", group_table(game, gangs.selfish, groups)}, {"left_out", left_out}, {"all", all}});
}

std::string gangs_verdict(const Narrator& game, const GangFindings& gangs) {
    if (gangs.coalitions.empty()) return "This game is too large to try its coalitions here.";
    const bool freed = game.preferences().has_teams() || game.preferences().has_random_seats();
    const std::string premise = freed ? "Suppose there are no fixed teams, and no one moves at random. " : "";
    const bool pays = gain_of(std::ranges::max(gangs.coalitions, {}, gain_of)) > 0;
    CollusionAnswer answer;
    answer.coalitions = gangs.coalitions;
    answer.selfish = gangs.selfish;
    answer.determined = gangs.determined;
    if (gangs.complete || pays) return premise + survey_verdict(game, answer);
    return premise + "The others gain nothing by ganging up on " + game.names()[game.first()] + ".";
}

}  // namespace

std::string gangs_section(const Narrator& game, const GangFindings& gangs) {
    std::string story;
    if (gangs.story) {
        story = fmt::format("<article><h3>How {} do it</h3>\n{}</article>\n",
                            escape_xml(names_of(game, gangs.story->coalition.members)),
                            page_markup([&](Page& page) { write_story(page, game, *gangs.story); }));
    }
    std::string forced;
    if (gangs.forced) {
        forced = fmt::format("<div>{}<p class=\"aside\">{}</p></div>\n", grid_markup(game, *gangs.forced),
                             escape_xml(grid_caption(game, *gangs.forced)));
    }
    return filled("gangs.html", {{"verdict", escape_xml(gangs_verdict(game, gangs))},
                                 {"groups", groups_markup(game, gangs)},
                                 {"grid", forced},
                                 {"story", story}});
}

}  // namespace stones::render
