#include "script/script_game.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/fail.hpp"
#include "base/text.hpp"
#include "script/explorer.hpp"

namespace stones::script {
namespace {

constexpr std::size_t most_passed_on = 1 << 20;
constexpr std::size_t most_told_steps = 8;
constexpr std::size_t longest_told = 200;

std::string told(std::string_view words) {
    return printable(words.substr(0, longest_told)) + (words.size() > longest_told ? "..." : "");
}

}  // namespace

ScriptGame::ScriptGame(ScriptSource source, Meter& meter, std::function<void(std::string_view)> on_print)
    : source_(std::move(source)),
      meter_(meter),
      on_print_(std::move(on_print)),
      interpreter_(std::make_unique<Interpreter>(source_, meter.options())),
      states_(meter) {
    pass_on(std::exchange(interpreter_->sandbox().printed, {}));
    meter.spend(interpreter_->sandbox().steps());
}

ScriptGame::~ScriptGame() = default;

const Declarations& ScriptGame::declared() const { return interpreter_->declared(); }

Interpreter& ScriptGame::refreshed() {
    interpreter_->sandbox().allow(meter_.work_left(), meter_.memory_left());
    return *interpreter_;
}

void ScriptGame::pass_on(std::string_view printed) {
    for (const std::string_view line : split(printed, '\n')) {
        if (line.empty() || printed_bytes_ > most_passed_on) continue;
        on_print_(printable(line));
        printed_bytes_ += line.size();
        if (printed_bytes_ > most_passed_on) on_print_("the rest of what the script prints is left out");
    }
}

State ScriptGame::state_number(std::string_view code, std::size_t hash) {
    const State known = states_.size();
    const State state = states_.number(code, hash);
    for (int seat = 0; state == known && seat < declared().players; ++seat) push_counted(nodes_, no_state, meter_);
    return state;
}

State ScriptGame::node_of(State state, Seat seat) {
    State& node = nodes_[std::size_t{state} * declared().players + seat];
    if (node == no_state) {
        node = static_cast<State>(places_.size());
        push_counted(places_, {state, static_cast<std::uint8_t>(seat)}, meter_);
    }
    return node;
}

void ScriptGame::add_start(const std::vector<Integer>& piles, Seat seat) {
    const std::string code = refreshed().start(piles);
    pass_on(std::exchange(interpreter_->sandbox().printed, {}));
    meter_.spend(price::script_start + interpreter_->sandbox().steps(), {"starts", data_.starts.size()});
    push_counted(data_.starts, node_of(state_number(code, std::hash<std::string_view>()(code)), seat), meter_);
}

std::shared_ptr<GameGraph> ScriptGame::explore(Players players, const std::map<Seat, Payoffs>& payoffs_if) {
    payoffs_if_ = payoffs_if;
    names_ = players.names;
    data_.endless = declared().endless;
    Explorer explorer(*this);
    const auto at_fault = [&] { return whereabouts(static_cast<State>(data_.nodes.size())); };
    try {
        explorer.run();
        states_.close();
        meter_.release(static_cast<double>(std::exchange(nodes_, std::vector<State>()).capacity() * sizeof(State)));
        graph_ = std::make_shared<GameGraph>(std::move(players), data_, meter_);
    } catch (const EndlessPayments& error) {
        fail_on("--rules", "{}: {}\n{}", printable(source_.name), error.what(), whereabouts(error.node));
    } catch (const InputError& error) {
        fail_on("--rules", "{}\n{}", error.what(), at_fault());
    } catch (const LimitError& error) {
        const bool is_large =
            !explorer.script_failed || (error.code() != ErrorCode::fixed_limit && places_.size() > 10'000);
        throw LimitError(fmt::format("{}\n{}", error.what(), is_large ? size_reached() : at_fault()), error.setting(),
                         error.code());
    }
    return graph_;
}

std::string ScriptGame::describe(State node) { return refreshed().describe(states_[state_of(node)]); }

std::vector<std::string> ScriptGame::labels(State node) {
    std::vector<std::string> labels = refreshed().labels({states_[state_of(node)], places_[node].seat});
    if (labels.size() != data().moves.row(node).size()) {
        fail_on(
            "--rules",
            "{}: moves gave other moves when it was asked again about {}; it may depend only on the state and the seat",
            printable(source_.name), told(state_text(states_[state_of(node)])));
    }
    return labels;
}

// The search was breadth first, so the first move to a position is the end of a shortest way to it.
std::string ScriptGame::whereabouts(State node) {
    const Digraph& moves = data().moves;
    std::string words = fmt::format("at the state {}, with {} to move", told(state_text(states_[state_of(node)])),
                                    printable(names_[places_[node].seat]));
    std::vector<std::string> path;
    const auto is_start = [&] { return std::ranges::count(data().starts, node) > 0; };
    if (is_start()) return words + ", which is the start";
    try {
        while (!is_start() && path.size() < most_told_steps) {
            const std::size_t move = std::ranges::find(moves.to, node) - moves.to.begin();
            node = static_cast<State>(std::ranges::upper_bound(moves.first, move) - moves.first.begin() - 1);
            const std::string who = data().nodes[node].by_chance ? "chance" : printable(names_[places_[node].seat]);
            path.insert(path.begin(), fmt::format("{} \"{}\"", who, told(labels(node)[move - moves.first[node]])));
        }
    } catch (const Error&) {
        return words;  // The first fault is the one to tell.
    }
    return fmt::format("{}, after: {}{}", words, is_start() ? "" : "..., ", join(path, ", "));
}

std::string ScriptGame::size_reached() const {
    constexpr std::size_t most_sampled = 100'000;
    constexpr std::size_t most_sampled_bytes = 500'000;
    constexpr std::size_t most_told_parts = 3;
    std::map<std::string, std::unordered_set<std::size_t>> values;
    const std::size_t bytes_each = states_[states_.size() - 1].size();
    const std::size_t stride = (states_.size() / std::min(most_sampled, most_sampled_bytes / bytes_each + 1)) | 1;
    for (std::size_t state = 0; state < states_.size(); state += stride) {
        for_each_part(states_[static_cast<State>(state)], [&](const std::string& path, std::string_view value) {
            values[path].insert(std::hash<std::string_view>()(value));
        });
    }
    std::multimap<std::size_t, std::string, std::greater<>> by_count;
    for (const auto& [path, seen] : values) by_count.emplace(seen.size(), path);
    std::vector<std::string> parts;
    for (const auto& [count, path] : by_count) {
        if (parts.size() < most_told_parts)
            parts.push_back(fmt::format("{} ({}{})", told(path), stride > 1 ? "at least " : "", grouped(count)));
    }
    return fmt::format("{} had reached {}; the parts of the state that take the most values are {}",
                       printable(source_.name), counted(places_.size(), "position"), join_words(parts));
}

}  // namespace stones::script
