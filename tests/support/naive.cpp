#include "support/naive.hpp"
#include "rules/extras.hpp"

#include <algorithm>
#include <numeric>

namespace stones::test {
namespace {

bool holds_take(const TakeSet& set, int pile, int last, int take) {
    return std::ranges::any_of(set.takes(pile, last), [&](TakeRange range) {
        return range.first <= static_cast<Take>(take) && static_cast<Take>(take) <= range.last;
    });
}

}  // namespace

bool is_among(const std::vector<Seat>& seats, Seat seat) { return std::ranges::count(seats, seat) > 0; }

Rational sum_over(const std::vector<Seat>& seats, const Payoffs& payoffs) {
    Rational sum;
    for (const Seat seat : seats) sum += payoffs[seat];
    return sum;
}

Seat NaiveGame::next_seat(const NaiveState& state, Seat seat, int direction) const {
    do {
        seat = (seat + direction + rules_.players()) % rules_.players();
    } while (is_among(state.out, seat));
    return seat;
}

std::vector<int> NaiveGame::takes(const NaiveState& state, int pile) const {
    const auto& opening = rules_.opening();
    const auto& except = rules_.except();
    const TakeSet& set = state.last == 0 && opening ? *opening : rules_.takes(state.mover);
    std::vector<int> legal;
    for (const TakeRange range : set.takes(pile, state.last)) {
        for (auto take = static_cast<int>(range.first); take <= static_cast<int>(range.last); ++take) {
            if (!except || !holds_take(*except, pile, state.last, take)) legal.push_back(take);
        }
    }
    return legal;
}

bool NaiveGame::can_move(const NaiveState& state) const {
    return std::ranges::any_of(state.piles, [&](int pile) { return !takes(state, pile).empty(); });
}

NaiveState NaiveGame::new_round(std::vector<Seat> out, Seat opener) const {
    NaiveState state;
    for (const Integer& pile : rules_.piles()) state.piles.push_back(static_cast<int>(pile.get_si()));
    state.out = std::move(out);
    state.mover = opener;
    state.last_taker = next_seat(state, opener, -1);
    state.over = std::ssize(state.out) + 1 == rules_.players();
    return state.over ? state : settled(state);
}

NaiveState NaiveGame::settled(NaiveState state) const {
    if (std::ranges::max(state.piles) > 0) {
        if (can_move(state)) return state;
        if (rules_.stuck() == Stuck::last) state.last_taker = state.mover;
        for (int passes = 0; rules_.stuck() == Stuck::pass && passes < rules_.players(); ++passes) {
            state.mover = next_seat(state, state.mover, state.direction);
            if (can_move(state)) return state;
        }
    }
    state.over = true;
    if (rules_.eliminate() == Eliminate::none) return state;
    const Seat leaver =
        rules_.eliminate() == Eliminate::last ? state.last_taker : next_seat(state, state.last_taker, 1);
    state.out.push_back(leaver);
    return new_round(state.out, next_seat(state, leaver, 1));
}

NaiveState NaiveGame::start() const { return new_round({}, rules_.first()); }

std::vector<NaiveMove> NaiveGame::moves(const NaiveState& state) const {
    std::vector<NaiveMove> moves;
    for (std::size_t index = 0; index < state.piles.size() && !state.over; ++index) {
        for (const int take : takes(state, state.piles[index])) {
            NaiveState after = state;
            after.piles[index] -= take;
            after.last = take;
            after.last_taker = state.mover;
            if (std::ranges::count(rules_.reversing_takes(), take) > 0) after.direction = -after.direction;
            after.mover = next_seat(after, state.mover, after.direction);
            if (std::ranges::count(rules_.skipping_takes(), take) > 0)
                after.mover = next_seat(after, after.mover, after.direction);
            moves.push_back({index, take, settled(after),
                             has_score(rules_) ? score_of(rules_, take, state.piles[index], state.last) : 0});
        }
    }
    return moves;
}

Payoffs NaiveGame::payoffs(const NaiveState& state) const {
    const int players = rules_.players();
    if (rules_.extras().payoffs_if.contains(state.last_taker)) return rules_.extras().payoffs_if.at(state.last_taker);
    Payoffs payoffs(players);
    for (Seat seat = 0; seat < players; ++seat) {
        const auto left_as = std::ranges::find(state.out, seat) - state.out.begin();
        payoffs[seat] =
            rules_.payoffs()[state.out.empty() ? (seat - state.last_taker + players) % players : players - 1 - left_as];
    }
    return payoffs;
}

Rational NaiveGame::utility(Seat seat, const Payoffs& payoffs) const {
    for (const auto& team : rules_.teams()) {
        if (is_among(team, seat)) return sum_over(team, payoffs);
    }
    return payoffs[seat];
}

std::vector<NaiveMove> NaiveGame::best_moves(const NaiveState& state) {
    std::vector<NaiveMove> best = moves(state);
    if (best.empty()) return best;
    const auto worth = [&](const NaiveMove& move) { return utility(state.mover, value(state, move)); };
    const Rational most = worth(std::ranges::max(best, {}, worth));
    std::erase_if(best, [&](const NaiveMove& move) { return worth(move) < most; });
    return best;
}

std::vector<NaiveMove> NaiveGame::favourite_moves(const NaiveState& state) {
    std::vector<NaiveMove> left = best_moves(state);
    for (const Wish& wish : rules_.extras().wishes[state.mover]) {
        const auto worth = [&](const NaiveMove& move) -> Rational {
            const Payoffs after = value(state, move);
            Rational amount = after[wish.whom == Wish::Whom::seat
                                        ? wish.seat
                                        : next_seat(state, state.mover, wish.whom == Wish::Whom::next ? 1 : -1)];
            if (wish.whom == Wish::Whom::others)
                amount = std::accumulate(after.begin(), after.end(), Rational()) - after[state.mover];
            return wish.wants_less ? -amount : amount;
        };
        const Rational most = worth(std::ranges::max(left, {}, worth));
        std::erase_if(left, [&](const NaiveMove& move) { return worth(move) < most; });
    }
    return left;
}

Payoffs NaiveGame::value(const NaiveState& state, const NaiveMove& move) {
    Payoffs after = value(move.after);
    after[state.mover] += move.score;
    return after;
}

Payoffs NaiveGame::value(const NaiveState& state) {
    if (state.over) return payoffs(state);
    if (values_.contains(state)) return values_[state];
    std::vector<NaiveMove> chosen = favourite_moves(state);
    std::ranges::sort(chosen, {},
                      [&](const NaiveMove& move) { return std::pair(move.take, state.piles[move.pile_index]); });
    if (rules_.ties() == Ties::fewest) chosen = {chosen.front()};
    if (rules_.ties() == Ties::most) chosen = {chosen.back()};

    Payoffs mean(rules_.players());
    const auto add = [&](const std::vector<NaiveMove>& among, const Rational& chance) {
        for (const NaiveMove& move : among) {
            const Payoffs after = value(state, move);
            for (std::size_t seat = 0; seat < mean.size(); ++seat) mean[seat] += chance * after[seat] / among.size();
        }
    };
    const Rational slip = rules_.randomness()[state.mover];
    add(chosen, 1 - slip);
    if (slip != 0) add(moves(state), slip);
    return values_[state] = mean;
}

std::set<Payoffs> NaiveGame::outcomes(const NaiveState& state) {
    if (state.over) return {payoffs(state)};
    if (outcomes_.contains(state)) return outcomes_[state];
    std::vector<std::set<Payoffs>> options;
    for (const NaiveMove& move : moves(state)) {
        options.emplace_back();
        for (Payoffs outcome : outcomes(move.after)) {
            outcome[state.mover] += move.score;
            options.back().insert(outcome);
        }
    }
    std::set<Payoffs> possible;
    for (const auto& option : options) {
        for (const Payoffs& outcome : option) {
            const auto no_better = [&](const Payoffs& other) {
                return utility(state.mover, other) <= utility(state.mover, outcome);
            };
            if (std::ranges::all_of(options, [&](const auto& other) { return std::ranges::any_of(other, no_better); }))
                possible.insert(outcome);
        }
    }
    return outcomes_[state] = possible;
}

Rational NaiveGame::guaranteed(const NaiveState& state, const std::vector<Seat>& members) {
    if (state.over) return sum_over(members, payoffs(state));
    if (guarantees_.contains({members, state})) return guarantees_[{members, state}];
    std::set<Rational> sums;
    for (const NaiveMove& move : moves(state))
        sums.insert(guaranteed(move.after, members) + (is_among(members, state.mover) ? move.score : 0));
    return guarantees_[{members, state}] = is_among(members, state.mover) ? *sums.rbegin() : *sums.begin();
}

bool NaiveGame::pact_holds(const NaiveState& state, const std::vector<Seat>& members, const Rational& sum,
                           const Payoffs& shares, std::map<NaiveState, bool>& known) {
    if (state.over) return sum_over(members, payoffs(state)) >= sum;
    if (known.contains(state)) return known[state];
    const std::vector<NaiveMove> all = moves(state);
    const auto holds_after = [&](const NaiveMove& move) { return pact_holds(move.after, members, sum, shares, known); };
    const auto is_kept_to = [&](const NaiveMove& move) {
        return holds_after(move) && std::ranges::all_of(all, [&](const NaiveMove& other) {
                   const bool same =
                       other.take == move.take && state.piles[other.pile_index] == state.piles[move.pile_index];
                   return same || value(other.after)[state.mover] <= shares[state.mover];
               });
    };
    const bool holds =
        is_among(members, state.mover) ? std::ranges::any_of(all, is_kept_to) : std::ranges::all_of(all, holds_after);
    return known[state] = holds;
}

bool NaiveGame::is_self_enforcing(const std::vector<Seat>& members, const std::vector<Rational>& parts) {
    const Rational sum = guaranteed(start(), members);
    Payoffs shares(rules_.players());
    for (std::size_t i = 0; i < members.size(); ++i)
        shares[members[i]] = sum * (parts.empty() ? Rational(1, members.size()) : parts[i]);
    std::map<NaiveState, bool> known;
    return pact_holds(start(), members, sum, shares, known);
}

}  // namespace stones::test
