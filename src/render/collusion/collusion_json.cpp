#include "base/seats.hpp"
#include "render/collusion/answer.hpp"
#include "render/collusion/phrases.hpp"
#include "render/game/payoff_cells.hpp"
#include "render/game/words.hpp"
#include "render/narrator/narrator.hpp"

namespace stones::render {
namespace {

void write_coalition(Json& json, const std::vector<Seat>& members, const CoalitionValue* value) {
    json.begin_object().field("members", seat_numbers(members));
    if (value == nullptr) {
        json.key("guaranteed").null().key("selfish").null().key("gain").null().key("self_enforcing").null().end();
        return;
    }
    json.field("guaranteed", value->guaranteed).field("selfish", value->selfish).field("gain", gain_of(*value));
    json.field("self_enforcing", value->self_enforcing).end();
}

void write_betrayal(Json& json, const Narrator& game, const Betrayal& betrayal) {
    const Step& step = betrayal.step;
    game.write_position(json.begin_object().field("seat", step.seat + 1), step.before);
    game.write_move(json, step.before, step.move);
    game.write_move(json.key("planned").begin_object(), step.before, betrayal.planned);
    json.end()
        .field("payoff", betrayal.payoff)
        .field("share", betrayal.share)
        .field("gain", Rational(betrayal.payoff - betrayal.share));
    write_line(json, game, "before", betrayal.before);
    json.end();
}

}  // namespace

void write_collusion_json(Sink& sink, const Narrator& game, const CollusionAnswer& answer,
                          const StrategySource& strategy, std::uint64_t most_strategy_rows) {
    Json json(sink);
    game.write_rules(json);
    if (answer.against && answer.comparison) json.field("held_to", answer.comparison->colluding);
    json.key("coalitions").begin_array();
    for (const CoalitionValue& coalition : answer.coalitions) {
        if (answer.unsurveyed.empty()) write_coalition(json, coalition.members, &coalition);
    }
    // The same sets are listed when their values could not be afforded.
    for (int size = 1; !answer.unsurveyed.empty() && size <= game.players(); ++size) {
        for_each_subset(game.players(), size, [&](const std::vector<Seat>& members) {
            write_coalition(json, members,
                            members == answer.story->coalition.members ? &answer.story->coalition : nullptr);
            return true;
        });
    }
    json.end();
    if (!answer.unsurveyed.empty()) json.field("reason", answer.unsurveyed);
    json.field("shapley", answer.shapley).field("determined", answer.determined);
    if (answer.propp && answer.propp->at_start) json.field("propp_class", propp_word(*answer.propp->at_start));
    if (const auto& comparison = answer.comparison) {
        json.key("comparison").begin_object().field("seat", comparison->seat + 1).field("selfish", comparison->selfish);
        json.field("colluding", comparison->colluding).field("random", comparison->random).end();
    }
    if (const auto& story = answer.story) {
        json.field("every_member_gains", story->every_member_gains).key("betrayal");
        if (story->betrayal) {
            write_betrayal(json, game, *story->betrayal);
        } else {
            json.null();
        }
        json.field("shares", story->parts).key("holding_shares");
        if (const auto& holding = story->holding_shares) {
            json.begin_object()
                .field("exist", !holding->example.empty())
                .field("example", holding->example.empty() ? std::nullopt : std::optional(holding->example));
            if (story->parts.size() == 2) {
                json.key("first_part").begin_array();
                for (const auto& [least, most] : holding->first_parts) json.value(std::vector{least, most});
                json.end();
            }
            json.end();
        } else {
            json.null();
        }
        write_line(json, game, "line", story->line);
        write_strategy_field(json, game, story->coalition.members, strategy, most_strategy_rows);
    }
    json.finish();
}

}  // namespace stones::render
