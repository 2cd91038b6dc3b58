// The formats that programs read.
#include <algorithm>

#include "render/grundy/answer.hpp"
#include "render/json.hpp"
#include "render/sequence.hpp"

namespace stones::render {
namespace {

constexpr std::uint64_t longest_json_cycle = 1000;
constexpr std::size_t most_json_exceptions = 1000;

void write_heap_rules(Json& json, const GrundyAnswer& answer) {
    const HeapGame::Notation notation = answer.values.game().notation();
    json.key("rules").begin_object().field("game", notation.name).field("octal", notation.octal);
    json.field("takes", notation.takes).field("except", notation.except).key("piles").begin_array();
    if (answer.sum) {
        for (const Integer& pile : answer.sum->piles) json.value(Rational(pile));
    }
    json.end().end();
}

void write_heap_value(Json& json, HeapValue entry) {
    json.begin_object().field("heap", entry.heap).field("value", entry.value).end();
}

void write_cycle_and_exceptions(Json& json, const GrundyValues& values) {
    if (!values.period()) {
        json.key("cycle").null().key("exception_count").null().key("exceptions").null();
        return;
    }
    const std::uint64_t length = values.period()->length;
    json.key("cycle").begin_array();
    for (std::uint64_t n = 0; n < std::min(length, longest_json_cycle); ++n) json.value(values.periodic_value(n));
    json.end();
    if (length > longest_json_cycle) json.mark_truncated("cycle");

    const PeriodExceptions exceptions = values.exceptions(most_json_exceptions);
    json.field("exception_count", exceptions.count).key("exceptions").begin_array();
    for (const HeapValue exception : exceptions.first) write_heap_value(json, exception);
    json.end();
    if (exceptions.count > exceptions.first.size()) json.mark_truncated("exceptions");
}

void write_sum_fields(Json& json, const GrundySum& sum) {
    json.field("pile_values", sum.values).field("nim_sum", sum.nim_sum).key("winning_moves").begin_array();
    for (const HeapMove& move : sum.winning_moves) {
        json.begin_object().field("pile_index", move.pile_index + 1).field("take", move.take);
        json.field("leaves", move.leaves).end();
    }
    json.end();
    if (sum.truncated) json.mark_truncated("winning_moves");
}

}  // namespace

void write_grundy_json(Sink& sink, const GrundyAnswer& answer) {
    const GrundyValues& values = answer.values;
    Json json(sink);
    write_heap_rules(json, answer);
    if (answer.sum) write_sum_fields(json, *answer.sum);
    json.period_fields(values.period());
    const std::optional<std::string> reason = values.reason();
    json.field("proof", values.period() ? reason : std::nullopt);
    json.field("reason", values.period() ? std::nullopt : reason).field("computed", values.computed());

    const GrundyExtremes extremes = values.extremes();
    json.key("largest");
    extremes.largest ? write_heap_value(json, *extremes.largest) : void(json.null());
    json.field("last_zero", extremes.last_zero);
    write_cycle_and_exceptions(json, values);
    if (const auto heaps = answer.listed) {
        json.field("from", heaps->first).key("values").begin_array();
        for (std::uint64_t heap = heaps->first; heap <= heaps->last; ++heap) json.value(values[heap]);
        json.end();
    }
    json.finish();
}

void write_grundy_list(Sink& sink, Format format, HeapRange heaps,
                       const std::function<std::uint64_t(std::uint64_t)>& value_of) {
    SequenceWriter writer(sink, format);
    Page page(sink, format);
    if (page.is_csv()) page.begin_table({{"heap"}, {"value"}});
    for (std::uint64_t heap = heaps.first; heap <= heaps.last; ++heap) {
        const std::string value = std::to_string(value_of(heap));
        page.is_csv() ? page.row({number_cell(std::to_string(heap)), number_cell(value)})
                      : writer.term(std::to_string(heap), value);
    }
    page.is_csv() ? page.end_table() : writer.finish();
}

}  // namespace stones::render
