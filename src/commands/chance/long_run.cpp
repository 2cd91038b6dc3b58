#include "commands/chance/long_run.hpp"

#include "base/fail.hpp"
#include "base/numbers.hpp"
#include "base/prices.hpp"
#include "base/text.hpp"
#include "chance/rewards.hpp"

namespace stones::commands {
namespace {

void add_working(const Request& call, const render::ChainQuestion& question, render::LongRunFindings& found) {
    const Chain& chain = question.chain;
    if (chain.size() > 2 * max_explained_states) return;
    for (State state = 0; chain.has_rewards() && state < chain.size(); ++state)
        found.step_rewards.emplace_back(chance::step_reward(chance::ChainData::of(chain), state));
    for (std::uint64_t step = 0; found.after && step <= std::min<std::uint64_t>(*found.after, 3); ++step)
        found.first_steps.push_back(
            distribution_after(chain, question.start, step, Arithmetic::automatic, call.options));
}

}  // namespace

std::optional<std::uint64_t> asked_step(const Request& call) {
    const auto text = call.get("--after");
    if (!text) return std::nullopt;
    const Integer steps = parse_whole(*text, "--after");
    if (!steps.fits_ulong_p())
        fail_on<LimitError>("--after", "--after: {} is 2^64 or more, which is the limit", quoted(*text));
    return steps.get_ui();
}

void find_long_run(const Request& call, const render::ChainQuestion& question, chance::Targets targets,
                   Arithmetic arithmetic, render::LongRunFindings& found) {
    const Chain& chain = question.chain;
    if (found.after) {
        if (call.has("--plot") || call.format == Format::html) found.journey.emplace();
        try {
            found.distribution = chance::distribution_after(chain, question.start, *found.after, arithmetic,
                                                            call.options, found.journey ? &*found.journey : nullptr);
        } catch (const LimitError& error) {
            if (!call.has("--simulate")) throw;
            found.reason = error.what();
        }
    }

    const bool insists = call.has("--long-run");
    Options allowed = call.options;
    const auto moves = static_cast<double>(chance::ChainData::of(chain).weights.size());
    if (!insists) allowed.max_work = std::min(allowed.max_work, static_cast<std::uint64_t>(allowance::long_run(moves)));
    std::vector<std::string> left_out;
    const auto attempt = [&](const std::string& name, const auto& find) {
        try {
            find();
        } catch (const LimitError&) {
            if (insists) throw;
            left_out.push_back(name);
        }
    };
    if (!targets) attempt("the long-run shares", [&] { found.long_run = solve_long_run(chain, arithmetic, allowed); });
    if (chain.has_rewards()) {
        attempt("the reward",
                [&] { found.reward = expected_reward(chain, question.start, targets, arithmetic, allowed); });
        if (!targets)
            attempt("the reward rate",
                    [&] { found.reward_rate = reward_rate(chain, question.start, arithmetic, allowed); });
    }
    if (!left_out.empty())
        found.reason += fmt::format("{}Finding {} would take much more than the rest; --long-run insists{}.",
                                    found.reason.empty() ? "" : "\n", join_words(left_out),
                                    arithmetic == Arithmetic::exact ? ", and --float needs less" : "");
    found.explains = call.has("--explain");
    if (found.explains) add_working(call, question, found);
}

}  // namespace stones::commands
