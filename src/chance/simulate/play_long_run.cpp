// Rewards, round trips and the state after some steps, by play.
#include <stones/chance/long_run.hpp>

#include "chance/rewards.hpp"
#include "chance/round_trips.hpp"
#include "chance/simulate/chain_steps.hpp"

namespace stones {
namespace chance {
namespace {

// Dice that give the number of a move, so that its reward can be looked up.
class RewardedGame {
public:
    explicit RewardedGame(const AbsorbingChain& game) : game_(game) {
        const ChainData& chain = game.chain;
        const std::vector<ExtendedFloat> wide = rounded_chances(game);
        std::vector<double> chances;
        std::vector<std::uint32_t> moves;
        for (State state = 0; state < game.size(); ++state) {
            chances.clear();
            moves.clear();
            const State source = game.live[state];
            for (std::size_t move = chain.moves.first[source]; move < chain.moves.first[source + 1]; ++move) {
                moves.push_back(static_cast<std::uint32_t>(rewards_.size()));
                chances.push_back(wide[rewards_.size()].to_double());
                rewards_.push_back(amount(chain.move_rewards, move) + amount(chain.state_rewards, source));
            }
            append_die(dice_, moves, chances);
        }
    }

    void play(Batch& batch, std::uint64_t games, std::atomic<bool>& given_up) const {
        for (; games > 0 && !given_up && !cancelled(batch.options); --games) {
            State state = game_.start;
            const auto steps = state >= game_.size() ? 0 : steps_until_over(batch, [&] {
                if (!batch.visits.empty()) ++batch.visits[state];
                const std::uint32_t move = roll(
                    std::span(dice_).subspan(game_.moves.first[state], game_.moves.row(state).size()), batch.random);
                batch.earned += rewards_[move];
                state = game_.moves.to[move];
                return state < game_.size();
            });
            if (!steps) {
                given_up = true;
                return;
            }
            ++batch.endings[state - game_.size()];
            batch.lengths.add(*steps);
        }
    }

private:
    static double amount(const std::vector<Weight>& rewards, std::size_t index) {
        return rewards.empty() ? 0 : rewards[index].rounded().to_double();
    }

    const AbsorbingChain& game_;
    std::vector<Face> dice_;
    std::vector<double> rewards_;
};

struct Earnings {
    Simulation played;
    Estimate earned;
};

// Empty when a game was given up, since the rest would be the short ones.
std::optional<Earnings> earnings_in(const AbsorbingChain& game, bool per_step, const SimulationPlan& plan,
                                    const Options& options) {
    const RewardedGame rewarded(game);
    std::atomic<bool> given_up = false;
    Earnings result;
    const auto play = [&](Batch& batch, std::uint64_t games) { rewarded.play(batch, games, given_up); };
    result.played = simulate({game.endings, per_step ? game.size() : 0, usual_chain_steps, play, per_step}, plan,
                             options, &result.earned);
    return given_up || result.played.games == 0 ? std::nullopt : std::optional(std::move(result));
}

std::optional<Earnings> round_trips_in(const AbsorbingChain& trip, double steps_allowed, SimulationPlan plan,
                                       const Options& options) {
    constexpr std::uint64_t trial_trips = 64;
    const std::uint64_t wanted = std::exchange(plan.games, std::min(plan.games, trial_trips));
    const std::optional<Earnings> trial = earnings_in(trip, true, plan, options);
    if (!trial) return std::nullopt;
    const auto affordable = static_cast<std::uint64_t>(steps_allowed / trial->played.steps.value);
    plan.games = std::min(wanted, std::max(trial_trips, affordable));
    return earnings_in(trip, true, plan, options);
}

// The errors of the classes' rates, and that of how often each was entered, are independent.
Estimate mixed_rate(const Simulation& approach, std::span<const Estimate> rates) {
    double mean = 0;
    for (std::size_t i = 0; i < rates.size(); ++i) mean += approach.endings[i].value * rates[i].value;
    double squared_margin = 0;
    for (std::size_t i = 0; i < rates.size(); ++i) {
        const double share = approach.endings[i].value;
        squared_margin += std::pow(share * (rates[i].high - rates[i].value), 2) +
                          share * std::pow(1.96 * (rates[i].value - mean), 2) / static_cast<double>(approach.games);
    }
    return {mean, mean - std::sqrt(squared_margin), mean + std::sqrt(squared_margin)};
}

}  // namespace
}  // namespace chance

LongRunEstimates simulate_long_run(const Chain& chain, Chain::State start, chance::Targets targets,
                                   const SimulationPlan& plan, const Options& options) {
    using namespace chance;
    LongRunEstimates result;
    const auto approach = chain.has_rewards()
                              ? earnings_in(absorbing_chain_of(chain, start, targets), false, plan, options)
                              : std::nullopt;
    if (approach && (!targets || approach->played.endings[missed].value == 0)) result.reward = approach->earned;
    if (targets) return result;

    const RoundTrips trips(chain);
    const auto cycles =
        std::ranges::count_if(trips.classes.closed, [](const auto& members) { return members.size() > 1; });
    const double steps_allowed =
        std::max(5e7, 20 * static_cast<double>(plan.games)) / static_cast<double>(std::max<std::ptrdiff_t>(cycles, 1));
    std::vector<Estimate> rates;
    for (std::size_t index = 0; index < trips.classes.closed.size(); ++index) {
        const std::vector<State>& members = trips.classes.closed[index];
        if (members.size() == 1) {
            const double rate = step_reward(ChainData::of(chain), members[0]).get_d();
            rates.push_back({rate, rate, rate});
            result.stationary.push_back({1, 1, 1});
            continue;
        }
        const auto toured = round_trips_in(trips.in_class(index), steps_allowed,
                                           {plan.games, plan.seed + 1 + index, plan.max_steps}, options);
        if (!toured) return {{}, {}, result.reward, std::nullopt};
        rates.push_back(toured->earned);
        result.stationary.insert(result.stationary.end(), toured->played.visits.begin(), toured->played.visits.end());
        if (result.round_trips == 0 || toured->played.games < result.round_trips)
            result.round_trips = toured->played.games;
    }
    for (const Estimate& share : result.stationary)
        result.return_steps.push_back({1 / share.value, 1 / share.high, 1 / share.low});
    if (approach) result.reward_rate = mixed_rate(approach->played, rates);
    return result;
}

std::vector<Estimate> simulate_after(const Chain& chain, Chain::State start, std::uint64_t steps,
                                     const SimulationPlan& plan, const Options& options) {
    using namespace chance;
    if (steps > plan.max_steps.value_or(usual_chain_steps)) return {};
    const AbsorbingChain part = reached_from(chain, start);
    const std::vector<Face> dice = dice_of(part);
    const auto play = [&](Batch& batch, std::uint64_t games) {
        for (; games > 0 && !cancelled(batch.options); --games) {
            State state = part.start;
            for (std::uint64_t step = 0; step < steps && !part.moves.row(state).empty(); ++step) {
                if (step % steps_to_a_pause == 0 && cancelled(batch.options)) return;
                state =
                    roll(std::span(dice).subspan(part.moves.first[state], part.moves.row(state).size()), batch.random);
            }
            ++batch.endings[part.live[state]];
            batch.lengths.add(steps);
        }
    };
    return simulate({chain.size(), 0, usual_chain_steps, play}, plan, options).endings;
}

}  // namespace stones
