// What the program decides, on a page and in a match, against the naive solver.
#include <algorithm>

#include "play/game_report.hpp"
#include "play/match.hpp"
#include "support/naive.hpp"
#include "support/random_rules.hpp"
#include "support/test.hpp"

using namespace stones;
using namespace stones::test;

namespace {

constexpr RuleMix small_games{.largest_pile = 8};

// The same game, with the seats as likely to move at random as the lineup says.
Rules with_lineup(const Rules& rules, const Lineup& lineup) {
    Settings settings = rules.settings();
    settings.erase("random");
    for (Seat seat = 0; seat < rules.players(); ++seat) {
        if (lineup.randomness[seat] > 0)
            settings.emplace("random", std::to_string(seat + 1) + "=" + lineup.randomness[seat].get_str());
    }
    return Rules(settings);
}

class Judge {
public:
    Judge(const Rules& rules, const Lineup& lineup) : game_(with_lineup(rules, lineup)), lineup_(lineup) {}

    Rational worth(const NaiveState& state, Seat seat) {
        if (lineup_.opponents != Opponents::colluding) return game_.utility(seat, game_.value(state));
        const Rational forced = game_.guaranteed(state, lineup_.allies);
        return is_among(lineup_.allies, seat) ? forced : Rational(-forced);
    }

    std::vector<std::uint32_t> best(const NaiveState& state) {
        std::vector<Rational> worths;
        for (const NaiveMove& move : game_.moves(state)) worths.push_back(worth(move.after, state.mover));
        const Rational most = std::ranges::max(worths);
        std::vector<std::uint32_t> places;
        for (std::uint32_t place = 0; place < worths.size(); ++place) {
            if (worths[place] == most) places.push_back(place);
        }
        return places;
    }

    // What a computer seat picks from.
    std::vector<std::uint32_t> favourites(const NaiveState& state) {
        std::vector<std::uint32_t> places = best(state);
        if (lineup_.opponents == Opponents::colluding) return places;
        const std::vector<NaiveMove> moves = game_.moves(state);
        const std::vector<NaiveMove> wished = game_.favourite_moves(state);
        std::erase_if(places, [&](std::uint32_t place) {
            return std::ranges::none_of(wished, [&](const NaiveMove& move) {
                return move.pile_index == moves[place].pile_index && move.take == moves[place].take;
            });
        });
        return places;
    }

private:
    NaiveGame game_;
    Lineup lineup_;
};

// Walks the graph beside the naive game, and gives the state of each node.
std::vector<NaiveState> matching_states(const Rules& rules, const Playbook& graph) {
    const NaiveGame game(rules);
    std::vector states{game.start()};
    for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
        const PlaybookEntry& node = graph.nodes[index];
        const NaiveState state = states.at(index);
        REQUIRE(node.mover == (state.over ? std::nullopt : std::optional(state.mover)));
        if (state.over) {
            REQUIRE(node.payoffs == game.payoffs(state));
            continue;
        }
        REQUIRE(std::ranges::equal(node.position.piles, state.piles));
        const std::vector<NaiveMove> moves = game.moves(state);
        REQUIRE(node.moves.size() == moves.size());
        for (std::size_t place = 0; place < moves.size(); ++place) {
            const auto& [move, next, weight, payment] = node.moves[place];
            REQUIRE(move == Move{moves[place].pile_index, static_cast<Take>(moves[place].take)});
            if (next == states.size()) states.push_back(moves[place].after);
            REQUIRE(states.at(next).piles == moves[place].after.piles);
        }
    }
    return states;
}

void check_guide(const Rules& rules, const Playbook& graph, const Guide& guide, const std::vector<NaiveState>& states) {
    const Seat person = guide.lineup.people.front();
    Judge judge(rules, guide.lineup);
    for (std::size_t index = 0; index < states.size(); ++index) {
        const NaiveState& state = states[index];
        REQUIRE(guide.worths[guide.worth[index]].amount == judge.worth(state, person));
        if (state.over || guide.lineup.randomness[state.mover] == 1) continue;
        const std::vector<std::uint32_t> best = state.mover == person ? judge.best(state) : judge.favourites(state);
        const std::vector<std::uint32_t>& picks = guide.picks[index];
        if (state.mover == person || rules.ties() == Ties::random) {
            REQUIRE(std::ranges::is_permutation(picks, best));
            continue;
        }
        const auto size = [&](std::uint32_t place) {
            const Move move = graph.nodes[index].moves[place].move;
            return std::pair(move.take, state.piles[move.pile_index]);
        };
        const auto [fewest, most] = std::ranges::minmax(best, {}, size);
        REQUIRE(picks.size() == 1);
        REQUIRE(std::ranges::count(best, picks.front()) == 1);
        REQUIRE(size(picks.front()) == size(rules.ties() == Ties::most ? most : fewest));
    }
}

std::optional<Playbook> graph_of(std::string_view rules, Seat chosen = 0) {
    SolvedGame game(rules_of(rules), Options());
    return make_playbook(game, chosen);
}

}  // namespace

TEST_CASE("a page's positions, worths and choices are those of the naive solver") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Rules rules = random_rules(seed, small_games);
        INFO(flags_of(rules));
        SolvedGame solved(rules, Options());
        const std::optional<Playbook> graph = make_playbook(solved, 0);
        REQUIRE(graph);
        const std::vector<NaiveState> states = matching_states(rules, *graph);
        for (const Guide& guide : graph->guides) {
            const Seat person = guide.lineup.people.front();
            INFO("seat " << person + 1 << " against " << name_of(guide.lineup.opponents));
            if (person == static_cast<Seat>(seed % rules.players())) check_guide(rules, *graph, guide, states);
        }
    }
}

TEST_CASE("a page offers each seat, and colluders only where there are two") {
    CHECK(graph_of("pile=15 max-take=5 players=3")->guides.size() == 3 * 3);
    CHECK(graph_of("pile=15 max-take=5")->guides.size() == 2 * 2);
}

TEST_CASE("a page holds a game up to its stated limits") {
    CHECK(graph_of("pile=19999 takes=1"));
    CHECK_FALSE(graph_of("pile=20000 takes=1"));
    CHECK_FALSE(graph_of("pile=1000 takes=any"));
    CHECK(graph_of("pile=1,0,0,0,0,0,0,0,0,0,0,0 takes=1"));
    CHECK_FALSE(graph_of("pile=1,0,0,0,0,0,0,0,0,0,0,0,0 takes=1"));
}

TEST_CASE("in a match the program plays best, and exactly the worse moves of a person are mistakes") {
    for (unsigned seed = 0; seed < 150; ++seed) {
        const Rules rules = random_rules(seed, small_games);
        SolvedGame solved(rules, Options());
        const Lineup lineup =
            line_up(solved.model(), {static_cast<Seat>(seed / 3 % rules.players())}, static_cast<Opponents>(seed % 3));
        INFO(flags_of(rules) << " against " << name_of(lineup.opponents));
        const NaiveGame game(rules);
        Judge judge(rules, lineup);
        Match match(solved, lineup, seed);
        NaiveState state = game.start();
        while (!state.over) {
            const std::vector<NaiveMove> moves = game.moves(state);
            const auto as_move = [](const NaiveMove& move) {
                return Move{move.pile_index, static_cast<Take>(move.take)};
            };
            const bool by_person = lineup.is_person(state.mover);
            by_person ? match.play(as_move(moves[seed % moves.size()])) : match.play_for_program();
            const Step& step = match.state().steps.back();
            const auto made = std::ranges::find(moves, step.move, as_move);
            REQUIRE(step.seat == state.mover);
            REQUIRE(made != moves.end());
            const std::vector<Mistake>& mistakes = match.state().mistakes;
            const bool is_best = std::ranges::count(judge.best(state), made - moves.begin()) == 1;
            REQUIRE((!mistakes.empty() && mistakes.back().step + 1 == match.state().steps.size()) ==
                    (by_person && !is_best));
            if (!by_person && lineup.randomness[state.mover] == 0) REQUIRE(is_best);
            state = made->after;
        }
        REQUIRE(match.state().payoffs == game.payoffs(state));
    }
}

TEST_CASE("a random opponent makes each move equally often") {
    const Rules rules = rules_of("pile=1,3 takes=any first=2");
    std::map<std::pair<std::size_t, Take>, int> counts;
    for (unsigned seed = 0; seed < 400; ++seed) {
        SolvedGame game(rules, Options());
        Match match(game, line_up(game.model(), {0}, Opponents::random), seed);
        match.play_for_program();
        const Move move = match.state().steps.front().move;
        ++counts[{move.pile_index, move.take}];
    }
    CHECK(counts.size() == 4);
    // The standard deviation is under 9.
    for (const auto& [move, count] : counts) CHECK(std::abs(count - 100) < 35);
}
