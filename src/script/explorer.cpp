#include "script/explorer.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "rules/payoffs.hpp"

namespace stones::script {
namespace {

constexpr std::size_t chunk_positions = 128;
constexpr std::size_t batch_moves = 100'000;
constexpr std::size_t prefetch_distance = 16;
constexpr std::uint32_t not_known = UINT32_MAX;

}  // namespace

Explorer::Explorer(ScriptGame& game)
    : game_(game),
      data_(game.data_),
      meter_(game.meter_),
      declared_(game.declared()),
      workers_(thread_count(meter_.options())),
      shares_answers_(!declared_.moves_need_seat && declared_.players > 1),
      plain_endings_(declared_.players, not_known) {
    workers_[0].interpreter = game.interpreter_.get();
}

void Explorer::run() {
    for (std::size_t batch = 1; data_.nodes.size() < game_.places_.size();) {
        const std::size_t begin = data_.nodes.size();
        const std::size_t moves_before = data_.moves.to.size();
        const std::size_t end = std::min(game_.places_.size(), begin + batch);
        ask_batch(static_cast<State>(end));
        const std::size_t moves_each = (data_.moves.to.size() - moves_before) / (end - begin) + 1;
        batch = std::min(2 * (end - begin), batch_moves / moves_each + 1);
    }
    for (const Worker& worker : workers_) meter_.release(worker.own ? worker.bytes : 0);
}

void Explorer::ask_chunks() {
    const std::size_t count = (questions_.size() + chunk_positions - 1) / chunk_positions;
    if (chunks_.size() < count) chunks_.resize(count);
    const auto ask = [&](std::uint64_t index, unsigned worker) {
        const std::span<const Question> rest = std::span(questions_).subspan(index * chunk_positions);
        chunks_[index].worker = worker;
        workers_[worker].interpreter->answer(rest.first(std::min(rest.size(), chunk_positions)),
                                             chunks_[index].answers);
        // Chunks are begun in order, so all before this one are still answered.
        if (chunks_[index].answers.failure) throw Interrupted();
    };
    const std::span<Worker> busy = std::span(workers_).first(std::min(workers_.size(), count));
    for (Worker& worker : busy) {
        if (worker.interpreter == nullptr) {
            worker.own = std::make_unique<Interpreter>(game_.source_, meter_.remainder());
            worker.own->sandbox().printed.clear();
            worker.interpreter = worker.own.get();
        }
        worker.interpreter->sandbox().allow(meter_.work_left(),
                                            meter_.memory_left() / static_cast<double>(busy.size()));
    }
    try {
        count == 1 ? ask(0, 0) : parallel_for(meter_.options(), count, ask);
    } catch (const Interrupted&) {
        return;  // The failure comes out when its position's turn comes.
    }
    for (Worker& worker : busy) {
        const double bytes = worker.interpreter->bytes();
        meter_.hold(bytes - worker.bytes);
        worker.bytes = bytes;
        meter_.spend(worker.interpreter->sandbox().steps(), {"positions", data_.nodes.size()});
    }
}

void Explorer::ask_batch(State end) {
    const auto begin = static_cast<State>(data_.nodes.size());
    const auto question_of = [&](State node) {
        return Question{game_.states_[game_.state_of(node)], game_.places_[node].seat};
    };
    const bool shares = shares_answers_;
    questions_.clear();
    while (shares && asked_at_.size() < game_.states_.size()) push_counted(asked_at_, no_state, meter_);
    for (State node = begin; node < end; ++node) {
        if (shares && asked_at_[game_.state_of(node)] != no_state) continue;
        if (shares) asked_at_[game_.state_of(node)] = node;
        questions_.push_back(question_of(node));
    }
    if (!questions_.empty()) ask_chunks();
    std::size_t asked = 0;
    for (State node = begin; node < end; ++node) {
        const State twin = shares ? asked_at_[game_.state_of(node)] : node;
        if (twin == node) {
            add_answered(node, chunks_[asked / chunk_positions], asked % chunk_positions);
            ++asked;
        } else if (can_share_[twin]) {
            add_like(node, twin);
        } else {
            Chunk alone;
            const Question question = question_of(node);
            game_.refreshed().answer({&question, 1}, alone.answers);
            meter_.spend(game_.interpreter_->sandbox().steps());
            add_answered(node, alone, 0);
        }
    }
}

std::uint32_t Explorer::effect_number(Worker& worker, std::uint32_t own) {
    if (worker.effects.size() <= own) worker.effects.resize(own + 1, not_known);
    if (worker.effects[own] == not_known)
        worker.effects[own] = data_.number_effect(worker.interpreter->effects()[own], meter_);
    return worker.effects[own];
}

void Explorer::add_answered(State node, const Chunk& chunk, std::size_t index) {
    const Answers& answers = chunk.answers;
    if (index == 0 && !answers.printed.empty()) game_.pass_on(answers.printed);
    if (index == answers.positions.size()) script_failed = true, std::rethrow_exception(answers.failure);
    Worker& worker = workers_[chunk.worker];
    const Answers::Position& position = answers.positions[index];
    for (std::size_t i = index == 0 ? 0 : answers.positions[index - 1].moves_end; i < position.moves_end; ++i) {
        if (i + prefetch_distance < answers.moves.size())
            game_.states_.prefetch(answers.moves[i + prefetch_distance].hash);
        const Answers::Move& move = answers.moves[i];
        const std::size_t begin = i == 0 ? 0 : answers.moves[i - 1].code_end;
        const State state = game_.state_number({answers.codes.data() + begin, move.code_end - begin}, move.hash);
        data_.add_move(game_.node_of(state, move.next), move.effect == 0 ? 0 : effect_number(worker, move.effect),
                       meter_);
    }
    if (position.has_extras) shares_answers_ = false;
    can_share_.push_back(!position.has_extras && position.ending == 0);
    end_position(node, position.by_chance,
                 position.ending == 0 ? nullptr : &worker.interpreter->effects()[position.ending].payment);
}

void Explorer::add_like(State node, State twin) {
    const bool by_chance = data_.nodes[twin].by_chance;
    const Seat next = (game_.places_[node].seat + (by_chance ? 0 : 1)) % declared_.players;
    for (std::size_t move = data_.moves.first[twin]; move < data_.moves.first[twin + 1]; ++move)
        data_.add_move(game_.node_of(game_.state_of(data_.moves.to[move]), next), data_.effect_number(move), meter_);
    can_share_.push_back(false);
    end_position(node, by_chance, nullptr);
}

void Explorer::end_position(State node, bool by_chance, const Payoffs* payoffs) {
    const std::uint8_t seat = game_.places_[node].seat;
    const std::size_t moves = data_.moves.to.size() - data_.moves.first.back();
    std::uint32_t ending = payoffs != nullptr ? data_.number_ending(*payoffs, meter_) : 0;
    if (moves == 0 && payoffs == nullptr) {
        if (plain_endings_[seat] == not_known) {
            const Seat last_taker = (seat + declared_.players - 1) % declared_.players;
            plain_endings_[seat] =
                data_.number_ending(payoffs_after(last_taker, declared_.from_last_mover, game_.payoffs_if_), meter_);
        }
        ending = plain_endings_[seat];
    }
    data_.end_position({ending, seat, by_chance}, meter_);
    meter_.spend(price::position + price::script_move * static_cast<double>(moves));
}

}  // namespace stones::script
