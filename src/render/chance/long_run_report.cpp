#include "render/chance/long_run_report.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "render/chance/wording.hpp"

namespace stones::render {
namespace {

constexpr std::size_t most_tabled_classes = 8;

std::string reward_text(const Quantity& amount) {
    if (!fraction_fits(amount, short_fraction)) return "about " + decimal_text(amount);
    const Rational& exact = *amount.exact();
    return exact.get_den() == 1 ? exact.get_str() : fmt::format("{} ({})", exact.get_str(), decimal_text(amount));
}

void add_sentence(std::string& text, const std::string& sentence) { text += (text.empty() ? "" : " ") + sentence; }

Breakdown by_state(const Chain& chain, std::string field, std::string measure, std::size_t size,
                   const std::function<State(std::size_t)>& state) {
    const Namer name = [&chain, state](std::size_t index) { return chain.name(state(index)); };
    Breakdown breakdown{std::move(field), {}, "state", std::move(measure), size, name, name};
    breakdown.state = state;
    return breakdown;
}

Breakdown class_shares(const Chain& chain, const std::vector<State>& members, std::size_t first,
                       const LongRunFindings& found) {
    Breakdown shares =
        by_state(chain, {}, "share", members.size(), [&members](std::size_t index) { return members[index]; });
    if (!found.played.stationary.empty())
        shares.simulated = std::span(found.played.stationary).subspan(first, members.size());
    if (!found.long_run) return shares;
    shares.solved = [&found, first](std::size_t index) { return found.long_run->stationary[first + index]; };
    shares.remark_title = "steps between visits";
    shares.remark = [&found, first](std::size_t index) {
        return decimal_text(found.long_run->return_steps[first + index]);
    };
    return shares;
}

std::string endless_headline(const ChainQuestion& question, const Breakdown& shares, std::uint64_t period) {
    std::string text = shares.size == question.chain.size()
                           ? "This chain never ends."
                           : fmt::format("From {} the chain never leaves its closed class of {}.",
                                         question.chain.name(question.start), counted(shares.size, "state"));
    if (shares.solved) {
        const Leaders leaders = leaders_of(shares, "and");
        add_sentence(
            text, leaders.count == shares.size
                      ? fmt::format("In the long run every state has the same share of the time: {}.", leaders.chance)
                      : fmt::format("In the long run it is most often at {}, with a share of {}.", leaders.names,
                                    leaders.chance));
    }
    if (period > 1)
        add_sentence(
            text,
            fmt::format(
                "It has period {}: it comes back to a state only after a multiple of that many steps, so it never "
                "settles, and the shares are averages over time.",
                grouped(period)));
    return text;
}

void add_balance(ChanceReport& report, const Chain& chain, const std::vector<State>& members) {
    if (members.size() > max_explained_states) {
        report.reasoning.push_back(
            {fmt::format("The equations of a closed class are shown for up to {} states.", max_explained_states)});
        return;
    }
    std::map<State, std::vector<std::string>> inflows;
    for (const State state : members) {
        for (const Chain::Move& move : chain.moves_from(state))
            inflows[move.to].push_back(fmt::format(
                "{}s({})", move.probability == 1 ? "" : brief_text(move.probability) + " ", chain.name(state)));
    }
    Reasoning balance{
        "In the long run as much flows into a state as is there. The shares s are the one solution of these "
        "equations that sums to 1, and a state with the share s is visited once in 1/s steps:"};
    for (const auto& [state, terms] : inflows)
        balance.lines.push_back(printable(fmt::format("s({}) = {}", chain.name(state), join(terms, " + "))));
    report.reasoning.push_back(std::move(balance));
}

void add_shares(ChanceReport& report, const ChainQuestion& question, const ChainClasses& classes,
                const LongRunFindings& found) {
    const Chain& chain = question.chain;
    const auto closed = std::make_shared<std::vector<State>>();
    std::size_t cycles = 0;
    for (std::size_t index = 0; index < classes.closed.size(); ++index) {
        const std::vector<State>& members = classes.closed[index];
        const std::size_t first = closed->size();
        closed->insert(closed->end(), members.begin(), members.end());
        const bool is_home = std::ranges::binary_search(members, question.start);
        if (members.size() == 1 || (++cycles > most_tabled_classes && !is_home)) continue;
        Breakdown shares = class_shares(chain, members, first, found);
        const std::uint64_t period = found.periods[index];
        shares.title = fmt::format("The long-run share of the time{}{}",
                                   members.size() == chain.size() ? "" : " in " + report.ending_name(index),
                                   period == 1 ? "" : ", with period " + grouped(period));
        if (is_home) report.headline = endless_headline(question, shares, period);
        if (found.explains) add_balance(report, chain, members);
        if (!shares.solved && shares.simulated.empty()) continue;
        if (is_home) report.lead = shares;
        report.later_tables.push_back(std::move(shares));
    }
    if (cycles > most_tabled_classes)
        report.remarks.emplace_back(
            "Abridged", fmt::format("--json has the long run of all {} classes of several states.", grouped(cycles)));
    if (found.played.round_trips > 0)
        report.remarks.emplace_back(
            "Trips", fmt::format("The simulated long run is that of {} from the first state of its class.",
                                 counted(found.played.round_trips, "round trip")));
    else if (cycles > 0 && report.extras.simulation)
        report.remarks.emplace_back("Trips",
                                    "The long run is not simulated, since a round trip was given up (--max-steps).");

    const auto add_field = [&](std::string field, const std::vector<Quantity>* solved,
                               const std::vector<Estimate>& played) {
        Breakdown& values = report.later_fields.emplace_back(by_state(
            chain, std::move(field), {}, closed->size(), [closed](std::size_t index) { return (*closed)[index]; }));
        values.solved = values_of(solved);
        values.simulated = played;
    };
    add_field("stationary", found.long_run ? &found.long_run->stationary : nullptr, found.played.stationary);
    add_field("return_steps", found.long_run ? &found.long_run->return_steps : nullptr, found.played.return_steps);
    report.write_rules = [&, write_before = report.write_rules](Json& json) {
        write_before(json);
        json.key("periods").begin_object();
        for (std::size_t index = 0; index < classes.closed.size(); ++index)
            json.field(chain.name(classes.closed[index].front()), found.periods[index]);
        json.end();
    };
}

Breakdown of_every_state(const Chain& chain, std::string field, std::string measure,
                         const std::vector<Quantity>* values) {
    Breakdown breakdown = by_state(chain, std::move(field), std::move(measure), chain.size(),
                                   [](std::size_t index) { return static_cast<State>(index); });
    breakdown.solved = values_of(values);
    return breakdown;
}

void add_distribution(ChanceReport& report, const Chain& chain, std::uint64_t steps, const LongRunFindings& found) {
    Breakdown there =
        of_every_state(chain, "distribution", "chance", found.distribution ? &found.distribution->chance : nullptr);
    there.title = "Where the chain is after " + counted(steps, "step");
    there.simulated = found.played_after;
    report.later_fields.push_back(there);
    if (there.solved || !there.simulated.empty()) report.later_tables.push_back(there);
    if (report.extras.simulation && there.simulated.empty())
        report.remarks.emplace_back("Not played", fmt::format("{} are more than --max-steps.", counted(steps, "step")));
    if (!found.distribution) return;
    const Leaders leaders = leaders_of(there);
    const bool is_sure = leaders.is_sure && !found.distribution->floored;
    add_sentence(report.headline, is_sure ? fmt::format("After {} it is at {}.", counted(steps, "step"), leaders.names)
                                          : fmt::format("After {} it is likeliest to be at {}: chance {}.",
                                                        counted(steps, "step"), leaders.names, leaders.chance));
    if (found.distribution->floored) report.remarks.emplace_back("Tiny", "Chances below 1e-10000 are given as 0.");
    if (found.journey) report.journey = &*found.journey;
    report.write_rules = [&found, steps, write_before = report.write_rules](Json& json) {
        write_before(json);
        json.field("after", steps).field("floored", found.distribution->floored);
    };
    if (found.first_steps.empty()) return;
    Reasoning moving{
        "Each step passes every state's chance on along its moves, so N steps multiply by the matrix N times. It "
        "begins:"};
    for (const Distribution& step : found.first_steps) {
        std::vector<std::string> chances;
        for (State state = 0; state < chain.size(); ++state) {
            const Quantity& chance = step.chance[state];
            if (!chance.is_zero())
                chances.push_back(chain.name(state) + " " +
                                  (chance.exact() != nullptr ? brief_text(*chance.exact()) : decimal_text(chance)));
        }
        moving.lines.push_back(printable(fmt::format("after {}: {}", moving.lines.size(), join(chances, ", "))));
    }
    report.reasoning.push_back(std::move(moving));
}

void add_rewards(ChanceReport& report, const ChainQuestion& question, const LongRunFindings& found) {
    const bool has_targets = !question.target_names.empty();
    report.rewards.push_back({"reward",
                              has_targets ? "reward until the target" : "reward until a closed class",
                              {found.reward},
                              {found.played.reward}});
    if (!has_targets)
        report.rewards.push_back(
            {"reward_rate", "long-run reward a step", {found.reward_rate}, {found.played.reward_rate}});
    if (found.reward && !report.over_at_once)
        add_sentence(report.headline,
                     fmt::format("Until {} it earns {} on average.",
                                 has_targets ? "the target" : "it enters a closed class", reward_text(*found.reward)));
    if (found.reward_rate && (report.over_at_once || !found.reward_rate->is_zero()))
        add_sentence(report.headline,
                     fmt::format("In the long run a step earns {} on average.", reward_text(*found.reward_rate)));
    if (report.may_miss)
        report.remarks.emplace_back("Reward", "A game that misses the target has no sum, so there is no mean.");
    if (found.step_rewards.empty()) return;
    report.argument.emplace_back(
        has_targets ? "The reward is the sum, over the states, of the visits to each times what a step from it earns."
                    : "The reward is the sum, over the transient states, of the visits to each times what a step from "
                      "it earns. The rate of a closed class weighs the same by the shares, and each class counts with "
                      "the chance of entering it.");
    report.stages = of_every_state(question.chain, "step_rewards", "reward", &found.step_rewards);
    report.stages->title = "What a step from each state earns, on average";
}

}  // namespace

void add_long_run(ChanceReport& report, const ChainQuestion& question, const ChainClasses& classes,
                  const LongRunFindings& found) {
    report.states = question.chain.size();
    report.start = question.start;
    report.left_out = found.reason;
    if (!classes.closed.empty()) add_shares(report, question, classes, found);
    if (found.after) add_distribution(report, question.chain, *found.after, found);
    if (question.chain.has_rewards()) add_rewards(report, question, found);
}

}  // namespace stones::render
