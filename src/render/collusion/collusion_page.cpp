// The verdict on one game, and its tables.
#include <fmt/format.h>

#include <algorithm>

#include "base/seats.hpp"
#include "base/text.hpp"
#include "render/collusion/answer.hpp"
#include "render/collusion/phrases.hpp"
#include "render/game/payoff_cells.hpp"
#include "render/game/words.hpp"
#include "render/narrator/narrator.hpp"

namespace stones::render {
namespace {

constexpr std::size_t most_coalitions_in_text = 31;
constexpr std::size_t best_coalitions_in_text = 12;

const CoalitionValue& greatest_gainer(const std::vector<CoalitionValue>& coalitions) {
    return *std::ranges::max_element(coalitions, {}, gain_of);
}

std::span<const Rational> parts_of(const CollusionAnswer& answer, const CoalitionValue& coalition) {
    return answer.story && answer.story->coalition.members == coalition.members ? std::span(answer.story->parts)
                                                                                : std::span<const Rational>();
}

std::string pact_verdict(const Narrator& game, const CollusionAnswer& answer, const CoalitionValue& coalition) {
    if (!coalition.self_enforcing) return {};
    if (const std::vector<Seat> losers = worse_off(coalition, answer.selfish, parts_of(answer, coalition));
        *coalition.self_enforcing && !losers.empty())
        return fmt::format(" But {} {} worse off than selfish play.",
                           are_equal(parts_of(answer, coalition)) ? "an equal share leaves" : "these shares leave",
                           names_of(game, losers));
    return *coalition.self_enforcing ? " The pact would last."
                                     : " But the pact needs trust: a member can gain by betraying it.";
}

std::string coalition_verdict(const Narrator& game, const CollusionAnswer& answer, const CoalitionValue& coalition) {
    const std::string who = names_of(game, coalition.members);
    const std::string sum = signed_text(coalition.guaranteed);
    const std::string premise = selfish_premise(game, answer.determined);
    const std::string selfish = signed_text(coalition.selfish) + premise;
    if (std::ssize(coalition.members) == game.players() && game.traits().total)
        return fmt::format("Everybody together gets {}, however they play.", sum);
    if (coalition.members.size() == 1) {
        return fmt::format("Against all the others, {} can be sure of {} and no more; selfish play gives {}.", who, sum,
                           selfish);
    }
    if (gain_of(coalition) > 0) {
        return fmt::format("{} can {}, and gain {} over selfish play{}.{}", who,
                           forcing_words(game, coalition.members, coalition.guaranteed),
                           amount_text(gain_of(coalition)), premise, pact_verdict(game, answer, coalition));
    }
    return fmt::format("{} gain nothing by ganging up: they can force {} between them, and selfish play gives them {}.",
                       who, sum, selfish);
}

std::string against_verdict(const Narrator& game, const CollusionAnswer& answer, const CoalitionValue& others) {
    const Comparison& comparison = *answer.comparison;
    const std::string premise = selfish_premise(game, answer.determined);
    const std::string& name = game.names()[comparison.seat];
    const std::string who = names_of(game, others.members);
    const ResultWords held = game.result_words(comparison.colluding);
    if (comparison.colluding == comparison.selfish) {
        const bool is_least = comparison.colluding == game.bounds(comparison.seat).least;
        return is_least
                   ? fmt::format("{} {} even against selfish play{}, and {} can make sure of it.", name, held.singular,
                                 premise, who)
                   : fmt::format("{} cannot hurt {}, who {} whatever the others do.", who, name,
                                 held.singular +
                                     (comparison.colluding != game.bounds(comparison.seat).most ? " or better" : ""));
    }
    const bool names_amount = held.bare.ends_with(amount_text(comparison.colluding));
    return fmt::format("{} together can make {} {}{}, where selfish play gives {} {}.{}", who, name, held.bare,
                       names_amount ? "" : " (" + signed_text(comparison.colluding) + ")", name,
                       signed_text(comparison.selfish) + premise, pact_verdict(game, answer, others));
}

void write_coalitions(Page& page, const Narrator& game, const CollusionAnswer& answer) {
    std::vector<CoalitionValue> coalitions = answer.coalitions;
    const std::size_t count = coalitions.size();
    const bool cut = page.format() == Format::text && count > most_coalitions_in_text;
    if (cut) {
        std::ranges::sort(coalitions, {}, [](const CoalitionValue& coalition) {
            return std::tuple(Rational(-gain_of(coalition)), coalition.members.size(), coalition.members);
        });
        coalitions.resize(best_coalitions_in_text);
    }
    const bool csv = page.is_csv();
    page.begin_table(
        csv ? std::vector<Column>{{"members"}, {"guaranteed"}, {"selfish"}, {"gain"}, {"self_enforcing"}}
            : std::vector<Column>{
                  {"coalition", Align::left}, {"can force"}, {"selfish"}, {"gain"}, {"pact", Align::left}});
    for (const CoalitionValue& coalition : coalitions) {
        std::vector<std::string> members;
        members.reserve(coalition.members.size());
        for (const Seat seat : coalition.members)
            members.push_back(csv ? std::to_string(seat + 1) : game.names()[seat]);
        if (!csv && game.players() > 6) members = {seat_list(coalition.members)};
        const std::optional<bool> lasts = coalition.self_enforcing;
        page.row(
            {text_cell(join(members, csv ? " " : ", ")), amount_cell(page, coalition.guaranteed),
             amount_cell(page, coalition.selfish), amount_cell(page, gain_of(coalition)),
             csv ? truth_cell(lasts) : text_cell(pact_word(coalition, answer.selfish, parts_of(answer, coalition)))});
    }
    page.end_table();
    if (cut)
        page.paragraph(fmt::format("These are the {} that gain most; --format csv lists all {}.", coalitions.size(),
                                   grouped(count)));
}

void note_shapley(Page& page, const Narrator& game, const Payoffs& shapley) {
    std::vector<std::string> shares;
    shares.reserve(shapley.size());
    for (Seat seat = 0; seat < game.players(); ++seat)
        shares.push_back(unbroken(game.names()[seat] + " " + signed_text(shapley[seat])));
    page.note("Shapley",
              join(shares, ", ") + ": what each seat adds, on average, to the power of a group that it joins");
}

void write_comparison(Page& page, const Narrator& game, const Comparison& comparison) {
    Cell random = comparison.random ? amount_cell(page, *comparison.random) : text_cell("?");
    if (comparison.random && comparison.random->get_den() > 10 && !is_rounded(*comparison.random)) {
        random = text_cell(fmt::format("{} (about {:.2g})", random.text, comparison.random->get_d()), random.tone);
    }
    page.begin_table({{"opponents", Align::left}, {"selfish"}, {"colluding"}, {"random", Align::left}}, Role::aside);
    page.row({text_cell(game.names()[comparison.seat] + " gets"), amount_cell(page, comparison.selfish),
              amount_cell(page, comparison.colluding), random});
    page.end_table();
}

void note_comparison(Page& page, const Narrator& game, const Comparison& comparison) {
    if (comparison.random) return;
    if (comparison.random_is_hopeless)
        return page.note("Random", "the exact odds against random opponents are too long for so large a pile");
    const std::string others = seat_list(other_seats({&comparison.seat, 1}, game.players()));
    const std::string command = game.command_for("solve", "--random " + others);
    page.note("Random",
              fmt::format("the odds against random opponents take longer to find{}", command.empty() ? "" : ":"),
              command);
}

}  // namespace

std::string survey_verdict(const Narrator& game, const CollusionAnswer& answer) {
    if (game.players() <= 2 && game.traits().total)
        return game.players() == 2 ? "With two players no one can gang up; --players 3 adds a third."
                                   : "With one player no one can gang up.";
    const CoalitionValue& best = greatest_gainer(answer.coalitions);
    if (gain_of(best) <= 0)
        return "Ganging up does not pay: no group can force more than selfish play gives it" +
               selfish_premise(game, answer.determined) + ".";
    return "Ganging up pays. " + coalition_verdict(game, answer, best);
}

void write_collusion(Page& page, const Narrator& game, const CollusionAnswer& answer) {
    page.paragraph(game.rules_in_words());
    if (!answer.story) {
        page.headline(survey_verdict(game, answer));
    } else if (answer.against && answer.comparison) {
        const CoalitionValue& coalition = answer.story->coalition;
        const bool all_others = coalition.members == other_seats({&answer.comparison->seat, 1}, game.players());
        page.headline(all_others ? against_verdict(game, answer, coalition)
                                 : coalition_verdict(game, answer, coalition));
    } else {
        page.headline(coalition_verdict(game, answer, answer.story->coalition));
    }
    if (!answer.against || !page.has_prose()) write_coalitions(page, game, answer);
    if (answer.comparison) write_comparison(page, game, *answer.comparison);

    if (answer.story) write_story(page, game, *answer.story);
    if (answer.shapley) note_shapley(page, game, *answer.shapley);
    note_propp(page, game, answer.propp);
    note_selfish_ties(page, game, answer.determined);
    if (answer.comparison) note_comparison(page, game, *answer.comparison);
    note_rounding(page, std::ranges::any_of(answer.selfish, is_rounded) ||
                            (answer.comparison && is_rounded(answer.comparison->random.value_or(0))));
    if (const CoalitionValue& best = greatest_gainer(answer.coalitions);
        !answer.story && gain_of(best) > 0 && !game.command_for("collude").empty()) {
        page.note("Next", best.self_enforcing ? "their plan, and whether it would last:" : "their plan:",
                  game.command_for("collude", "--coalition " + seat_list(best.members)));
    }
}

}  // namespace stones::render
