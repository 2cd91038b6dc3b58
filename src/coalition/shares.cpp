// Which shares would hold a pact. A member is tempted only by more than their share, so a pact that holds goes on
// holding when a share grows, and nothing changes between one tempting amount and the next.
#include <algorithm>
#include <map>
#include <numeric>

#include "coalition/coalition.hpp"

namespace stones {
namespace {

class ShareSearch {
public:
    ShareSearch(SolvedGame& game, const CoalitionValue& coalition)
        : game_(game), members_(coalition.members), sum_(coalition.guaranteed) {
        const std::set<Rational> amounts = game.pact(members_, sum_)->valuation.temptations();
        temptations_.assign(amounts.begin(), amounts.end());
        for (const Rational& amount : amounts) {
            if (const Rational part = amount / sum_; sgn(part) > 0 && part < 1) turning_parts_.insert(part);
        }
        tried_[resisted_by(game.parts(members_))] = false;
    }

    HoldingShares for_two() {
        std::set<Rational> ends = turning_parts_;
        for (const Rational& part : turning_parts_) ends.insert(1 - part);
        HoldingShares found;
        const auto holds_at = [&](const Rational& part) { return holds({part, 1 - part}); };
        std::optional<Rational> before;
        for (const Rational& end : ends) {
            if (before && holds_at((*before + end) / 2)) {
                found.first_parts.back().second = end;
            } else if (holds_at(end)) {
                found.first_parts.emplace_back(end, end);
            }
            before = end;
        }
        const Rational half(1, 2);
        for (const auto& [least, most] : found.first_parts) {
            const Rational part = std::clamp(half, least, most);
            if (found.example.empty() || abs(part - half) < abs(found.example[0] - half))
                found.example = {part, 1 - part};
        }
        return found;
    }

    // Each member but the last gets no more than some temptation, and the last gets the rest.
    bool complete(std::vector<Rational>& parts) {
        game_.meter().spend(price::move_list);
        Rational left = 1 - std::accumulate(parts.begin(), parts.end(), Rational());
        if (parts.size() + 1 < members_.size()) {
            for (const Rational& part : turning_parts_) {
                if (sum_ > 0 && part > left) break;
                parts.push_back(part);
                if (complete(parts)) return true;
                parts.pop_back();
            }
            return false;
        }
        // Where a loss is shared, the others may have taken on more than all of it.
        std::vector<Rational> whole = parts;
        for (Rational& part : whole) {
            const Rational spared = std::clamp<Rational>(-left, 0, part);
            part -= spared, left += spared;
        }
        whole.push_back(left);
        if (!holds(whole)) return false;
        parts = std::move(whole);
        return true;
    }

private:
    [[nodiscard]] std::vector<std::ptrdiff_t> resisted_by(const std::vector<Rational>& parts) const {
        std::vector<std::ptrdiff_t> resisted;
        resisted.reserve(parts.size());
        for (const Rational& part : parts)
            resisted.push_back(std::ranges::upper_bound(temptations_, Rational(part * sum_)) - temptations_.begin());
        return resisted;
    }

    bool holds(const std::vector<Rational>& parts) {
        const std::vector<std::ptrdiff_t> resisted = resisted_by(parts);
        if (const auto found = tried_.find(resisted); found != tried_.end()) return found->second;
        if (is_soon_broken(game_, {members_, sum_, parts}, game_.model().start(), forced_sum(game_, members_)))
            return tried_[resisted] = false;
        SolvedGame trial(game_.shared_model(), game_.meter());
        trial.agree_on(members_, parts);
        const Solved<Pact> pact = trial.pact(members_, sum_);
        return tried_[resisted] = pact->valuation.holds(pact->table->value(game_.model().start()));
    }

    SolvedGame& game_;
    const std::vector<Seat>& members_;
    const Rational& sum_;
    std::vector<Rational> temptations_;
    std::set<Rational> turning_parts_{0, 1};
    std::map<std::vector<std::ptrdiff_t>, bool> tried_;
};

}  // namespace

std::optional<HoldingShares> holding_shares(SolvedGame& game, const CoalitionValue& coalition) {
    if (coalition.guaranteed == 0) return HoldingShares();
    ShareSearch search(game, coalition);
    try {
        if (coalition.members.size() == 2 && game.model().preferences().ties != Ties::random) return search.for_two();
    } catch (const LimitError&) {
        return std::nullopt;
    }
    const auto find = [&] {
        if (coalition.members.size() == 2) return search.for_two();
        HoldingShares found;
        search.complete(found.example);
        return found;
    };
    return if_cheap(game.meter(), find, allowance::report_part / 2);
}

}  // namespace stones
