// PRISM's explicit rewards: a line of two counts, and then "state reward" (.srew) or "from to reward" (.trew).
// Storm's files have the same lines without the counts.
#include "base/text.hpp"
#include "chance/read/formats.hpp"
#include "chance/read/table.hpp"

namespace stones::chance {
namespace {

template <class Add>
void each_reward(std::string_view text, std::size_t width, bool has_counts, std::size_t states, const Source& source,
                 const Add& add) {
    Lines lines(text);
    std::vector<std::string_view> words;
    std::optional<std::size_t> promised;
    if (has_counts && lines.next_words(words, '#')) {
        if (words.size() != 2 || source.claimed_size(words[0], lines.number()) != states)
            source.fail_at(
                lines.number(),
                "this should give the chain's {} and the number of rewards; is it the file of another model?",
                counted(states, "state"));
        promised = source.claimed_size(words[1], lines.number());
    }
    const std::size_t header_line = lines.number();
    std::size_t count = 0;
    for (; lines.next_words(words, '#'); ++count) {
        const std::size_t line = lines.number();
        if (words.size() != width)
            source.fail_at(line, "a line here is {} and a reward", width == 2 ? "a state" : "two states");
        add(source.state_numbered(words[0], 0, states, line), source.state_numbered(words[width - 2], 0, states, line),
            source.reward_in(words.back(), line), line);
    }
    if (promised && count != promised)
        source.fail_at(header_line, "{} rewards are promised and {} follow; is the file whole?", *promised, count);
}

}  // namespace

void read_state_rewards(std::string_view text, bool has_counts, const Source& source, ChainData& chain) {
    chain.state_rewards.resize(chain.moves.size());
    each_reward(text, 2, has_counts, chain.moves.size(), source,
                [&](State state, State /*same*/, Weight reward, std::size_t line) {
                    if (!chain.state_rewards[state].is_zero())
                        source.fail_at(line, "state {} has a reward already; keep one", state);
                    chain.state_rewards[state] = std::move(reward);
                });
}

void read_move_rewards(std::string_view text, bool has_counts, const Source& source, ChainData& chain) {
    chain.move_rewards.resize(chain.weights.size());
    std::vector<std::pair<std::uint64_t, std::size_t>> moves;
    const auto key = [](State from, State to) { return std::uint64_t{from} << 32 | to; };
    for (State from = 0; from < chain.moves.size(); ++from) {
        for (const State to : chain.moves.row(from)) moves.emplace_back(key(from, to), moves.size());
    }
    std::ranges::sort(moves);
    each_reward(text, 3, has_counts, chain.moves.size(), source,
                [&](State from, State to, const Weight& reward, std::size_t line) {
                    const auto listed =
                        std::ranges::equal_range(moves, key(from, to), {}, [](const auto& move) { return move.first; });
                    if (listed.empty() && !reward.is_zero())
                        source.fail_at(line, "the chain has no step from {} to {}; is it the file of another model?",
                                       from, to);
                    for (const auto& [pair, move] : listed) {
                        if (!chain.move_rewards[move].is_zero())
                            source.fail_at(line, "the step from {} to {} has a reward already; keep one", from, to);
                        chain.move_rewards[move] = reward;
                    }
                });
}

}  // namespace stones::chance
