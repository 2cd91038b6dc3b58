// A position of several heaps for a person: who wins, with which move, and why.
#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "render/grundy/answer.hpp"

namespace stones::render {
namespace {

constexpr std::size_t most_moves_shown = 12;
constexpr std::size_t most_bits_shown = 24;

std::string leaves_in_words(const HeapMove& move) {
    std::vector<std::string> heaps(move.leaves.size());
    std::ranges::transform(move.leaves, heaps.begin(), [](const Integer& size) { return grouped(size); });
    return heaps.empty() ? "nothing" : join_words(heaps);
}

std::string heap_move_in_words(const HeapMove& move, const GrundySum& sum) {
    const std::string heap = grouped(sum.piles[move.pile_index]);
    if (move.take == 0) return fmt::format("split the heap of {} into {}", heap, leaves_in_words(move));
    if (move.leaves.empty()) return fmt::format("take the whole heap of {}", heap);
    return fmt::format("take {} from the heap of {}, leaving {}{}", grouped(move.take), heap,
                       move.leaves.size() == 2 ? "heaps of " : "", leaves_in_words(move));
}

void write_nim_addition(Page& page, const GrundySum& sum) {
    const std::size_t bits = mpz_sizeinbase(std::ranges::max(sum.values).get_mpz_t(), 2);
    std::vector<Column> columns{{"pile", Align::left}, {"heap"}, {"value"}};
    if (bits <= most_bits_shown) columns.push_back({"in binary"});
    page.begin_table(std::move(columns), Role::aside);
    const auto row = [&](std::string label, std::string heap, const Integer& value, Tone tone) {
        std::vector<Cell> cells{text_cell(std::move(label), tone), number_cell(std::move(heap)),
                                number_cell(grouped(value), tone)};
        if (bits <= most_bits_shown) cells.push_back(number_cell(fmt::format("{:0{}b}", value.get_ui(), bits), tone));
        page.row(cells);
    };
    for (std::size_t i = 0; i < sum.piles.size(); ++i) {
        row(std::to_string(i + 1), grouped(sum.piles[i]), sum.values[i], Tone::plain);
    }
    row("nim-sum", "", sum.nim_sum, Tone::strong);
    page.end_table();
}

std::string why_the_move_wins(const HeapMove& move, const GrundySum& sum) {
    const Integer& before = sum.values[move.pile_index];
    return fmt::format(
        "The move turns the value {} of pile {} into {}{}, which makes the nim-sum 0. Every reply makes it something "
        "else, and can be answered in the same way until no move is left.",
        grouped(before), move.pile_index + 1, grouped(before ^ sum.nim_sum),
        move.leaves.size() == 2 ? " (the nim-sum of the values of its two parts)" : "");
}

void write_moves_csv(Page& page, const GrundySum& sum) {
    page.begin_table({{"pile_index"}, {"take"}, {"leaves_1"}, {"leaves_2"}});
    for (const HeapMove& move : sum.winning_moves) {
        std::vector<Cell> cells{number_cell(std::to_string(move.pile_index + 1)), number_cell(move.take.get_str())};
        for (const Integer& heap : move.leaves) cells.push_back(number_cell(heap.get_str()));
        cells.resize(4, number_cell(""));
        page.row(cells);
    }
    page.end_table();
}

void write_winning_moves(Page& page, const GrundySum& sum) {
    const std::size_t count = sum.winning_moves.size();
    if (count == 1 && page.has_prose()) return page.paragraph("No other move wins.");
    page.paragraph(fmt::format(
        "There are {}{} winning moves{}:", sum.truncated ? "more than " : "", grouped(count),
        count > most_moves_shown ? fmt::format("; here are the first {} (--json lists more)", most_moves_shown) : ""));
    page.begin_table({{"pile", Align::left}, {"take"}, {"leaving", Align::left}});
    for (const HeapMove& move : std::span(sum.winning_moves).first(std::min(count, most_moves_shown))) {
        page.row({text_cell(std::to_string(move.pile_index + 1)), number_cell(grouped(move.take)),
                  text_cell(leaves_in_words(move))});
    }
    page.end_table();
}

}  // namespace

void write_grundy_sum(Page& page, const HeapGame& game, const GrundySum& sum) {
    if (page.is_csv()) return write_moves_csv(page, sum);
    const bool wins = sum.nim_sum != 0;
    page.headline(wins ? fmt::format("The player to move wins: {}.", heap_move_in_words(sum.winning_moves.front(), sum))
                       : "The player to move loses.");
    write_grundy_rules(page, game);
    write_nim_addition(page, sum);
    const std::string definition = "The nim-sum adds the heaps' Grundy values in binary, without carrying. ";
    if (std::ranges::all_of(sum.piles, [](const Integer& pile) { return pile == 0; }))
        return page.paragraph("No move is left.");
    if (!wins) {
        return page.paragraph(definition +
                              "It is 0 here. Any move makes it something else, and the other player can then bring it "
                              "back to 0, until no move is left.");
    }
    page.paragraph(definition + why_the_move_wins(sum.winning_moves.front(), sum));
    write_winning_moves(page, sum);
}

}  // namespace stones::render
