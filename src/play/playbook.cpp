// Making every decision of a small game in advance.

#include <algorithm>
#include <map>

#include "base/ranges.hpp"
#include "base/seats.hpp"
#include "play/adviser.hpp"
#include "play/game_report.hpp"

namespace stones {
namespace {

// Nodes and moves, summed over the seats that a reader may choose.
constexpr std::size_t most_guided_items = 150'000;

// Breadth first. Gives the number of moves, or nothing past the limits.
std::optional<std::size_t> list_positions(SolvedGame& game, std::vector<PlaybookEntry>& nodes) {
    const GameModel& model = game.model();
    std::map<Position, std::size_t> numbers;
    const auto number_of = [&](Position position) {
        const auto [entry, is_new] = numbers.try_emplace(position, nodes.size());
        if (is_new) nodes.emplace_back().position = std::move(position);
        return entry->second;
    };
    number_of(model.start());
    std::size_t move_count = 0;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        checkpoint(game.meter().options(), {"positions", index});
        PlaybookEntry node{nodes[index].position, {}, {}, {}, model.passed_over(nodes[index].position)};
        const std::optional<Choices> choices = model.choices(node.position);
        if (choices) node.mover = choices->mover, node.by_chance = choices->by_chance;
        if (!choices) node.payoffs = model.payoffs(node.position);
        for (std::size_t pile = 0; choices && pile < choices->takes.size(); ++pile) {
            for (const TakeRange range : choices->takes[pile]) {
                for (Take take = range.first; take <= range.last; ++take) {
                    node.moves.push_back({{pile, take},
                                          number_of(model.after(node.position, *node.mover, {pile, take})),
                                          model.weight(node.position, {pile, take}),
                                          model.payment(node.position, {pile, take})});
                    if (++move_count > Playbook::max_moves || nodes.size() > Playbook::max_nodes) return std::nullopt;
                }
            }
        }
        nodes[index] = std::move(node);
    }
    return move_count;
}

std::vector<std::uint32_t> picks_at(const PlaybookEntry& node, const Advice& advice, bool is_person) {
    std::vector<std::uint32_t> picks;
    auto rated = advice.moves.begin();
    for (std::uint32_t index = 0; index < node.moves.size(); ++index) {
        const Move move = node.moves[index].move;
        if (rated->pile_index != move.pile_index || rated->takes.last < move.take) ++rated;
        if (move == advice.choice) {
            picks.insert(picks.begin(), index);
        } else if (is_person ? rated->best : advice.by_lot && rated->favourite) {
            picks.push_back(index);
        }
    }
    return picks;
}

std::optional<Guide> guide_for(SolvedGame& game, const std::vector<PlaybookEntry>& nodes, const Lineup& lineup) {
    const std::optional<Adviser> adviser = adviser_for(game, lineup);
    if (!adviser) return std::nullopt;
    const Seat person = lineup.people.front();
    Guide guide{lineup, adviser->basis()};
    std::map<Rational, std::uint32_t> numbers;
    const auto number_of = [&](const Worth& worth) {
        const auto [entry, is_new] = numbers.try_emplace(worth.amount, guide.worths.size());
        if (is_new) guide.worths.push_back(worth);
        return entry->second;
    };
    const bool has_payments = game.model().traits().has_payments;
    for (const PlaybookEntry& node : nodes) {
        checkpoint(game.meter().options(), {"positions", guide.worth.size(), nodes.size()});
        guide.worth.push_back(number_of(adviser->worth(node.position, person)));
        guide.picks.emplace_back();
        if (has_payments) guide.move_worth.emplace_back();
        if (!node.mover || node.by_chance || lineup.randomness[*node.mover] == 1) continue;
        const Advice advice = adviser->advice(node.position);
        guide.picks.back() = picks_at(node, advice, node.mover == person);
        if (!has_payments || node.mover != person) continue;
        for (const RatedMoves& move : advice.moves) guide.move_worth.back().push_back(number_of(move.worth));
    }
    return guide;
}

}  // namespace

std::optional<Playbook> make_playbook(SolvedGame& game, Seat chosen) {
    const GameModel& model = game.model();
    const std::vector<Integer> piles = model.start().piles;
    if (piles.size() > Playbook::max_piles ||
        std::ranges::any_of(piles, [](const Integer& pile) { return pile >= 0x1p53; }))
        return std::nullopt;
    Playbook graph;
    const std::optional<std::size_t> moves = list_positions(game, graph.nodes);
    if (!moves) return std::nullopt;
    const bool every_seat = (graph.nodes.size() + *moves) * model.players() <= most_guided_items;
    for (const Seat seat : every_seat ? other_seats({}, model.players()) : std::vector{chosen}) {
        for (const Opponents opponents : {Opponents::best, Opponents::colluding, Opponents::random}) {
            const Lineup lineup = line_up(model, {seat}, opponents);
            // One rival has no one to gang up with.
            if (lineup.opponents != opponents || (opponents == Opponents::colluding && lineup.rivals.size() == 1))
                continue;
            if (auto guide = guide_for(game, graph.nodes, lineup)) graph.guides.push_back(std::move(*guide));
        }
    }
    if (graph.guides.empty()) return std::nullopt;
    return graph;
}

}  // namespace stones
