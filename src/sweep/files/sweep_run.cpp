#include "sweep/files/sweep_run.hpp"

#include <chrono>

#include "base/fail.hpp"
#include "base/text.hpp"

#include "sweep/files/resumable_file.hpp"

#include "sweep/in_order.hpp"
#include "sweep/label.hpp"

namespace stones {
namespace {

using namespace std::chrono_literals;

// Says when it is time to save: soon at first, and then every few seconds, since each save waits for the disk.
class SaveClock {
public:
    bool due() {
        const auto now = std::chrono::steady_clock::now();
        if (now - last_ < pause_) return false;
        last_ = now;
        pause_ = std::min(2 * pause_, 3200ms);
        return true;
    }

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    std::chrono::milliseconds pause_ = 100ms;
};

struct Piece {
    StringSink rows;
    std::vector<SweepRecord> records;
};

class SweepRun {
public:
    SweepRun(const Sweep& sweep, const SweepWriter& view, const Options& options)
        : sweep_(sweep), options_(options), view_(view) {
        within(sweep, {});  // Refuses too large a shard before any file is made.
        announce_method(options, method_of(sweep));
        if (sweep.kind() == Sweep::Kind::records) records.resize(sweep.plan().sets_up_to);
    }

    /// `settle()` is called now and then, when `games` and `records` match what the sink has been given.
    void finish(Sink& sink, const std::function<void()>& settle) {
        SaveClock clock;
        in_order(
            sweep_, {.first = games}, options_, [&](Stretch batch) { return solve(batch); },
            [&](Stretch batch, const Piece& piece) {
                sink.write(piece.rows.text);
                for (std::size_t i = 0; i < records.size(); ++i) records[i].merge(piece.records[i]);
                games += batch.count;
                if (clock.due()) settle();
            });
        StringSink rest;
        if (games == 0 || !records.empty()) view_.begin(rest);
        if (!records.empty()) view_.records(rest, records);
        view_.end(rest);
        sink.write(rest.text);
    }

    std::uint64_t games = 0;
    std::vector<SweepRecord> records;

private:
    // Rendering costs more than solving, so it too is done here, on every thread.
    [[nodiscard]] Piece solve(Stretch batch) const {
        const Options alone = options_for_one_game(sweep_, options_);
        Piece piece;
        if (sweep_.kind() == Sweep::Kind::records) {
            piece.records = sweep_records(sweep_, alone, batch);
            return piece;
        }
        if (batch.first == 0) view_.begin(piece.rows);
        if (sweep_.kind() == Sweep::Kind::sets) {
            view_.rows(piece.rows, batch.first, sweep_sets(sweep_, alone, batch));
        } else if (sweep_.kind() == Sweep::Kind::family) {
            view_.rows(piece.rows, batch.first, sweep_family(sweep_, alone, batch));
        } else {
            view_.rows(piece.rows, batch.first, sweep_games(sweep_, alone, batch));
        }
        return piece;
    }

    const Sweep& sweep_;
    const Options& options_;
    const SweepWriter& view_;
};

// Saves what was done since the last save, if that can still be done, and says how to go on.
void leave_unfinished(ResumableFile& file, const SweepRun& run, Sink& notes) {
    try {
        if (run.games > file.state().games) file.save(run.games, run.records);
    } catch (const IoError& error) {
        notes.note(error.what());
    }
    if (file.state().games == 0) return;
    notes.note(fmt::format("the work on {} is saved; add --resume to go on", counted(file.state().games, "game")));
}

}  // namespace

void stream_sweep(const Sweep& sweep, const SweepWriter& view, const Options& options, Sink& sink) {
    SweepRun run(sweep, view, options);
    run.finish(sink, [&] {
        if (run.records.empty()) sink.flush();
    });
}

void save_sweep(const Sweep& sweep, const SweepWriter& view, const Options& options, const std::string& path,
                const std::string& format, bool resume, Sink& notes) {
    SweepRun run(sweep, view, options);
    ResumableFile file(path, {.label = shard_label(sweep), .format = format, .records = run.records}, resume, notes);
    run.games = file.state().games;
    run.records = file.state().records;
    try {
        if (!file.state().finished) run.finish(file, [&] { file.save(run.games, run.records); });
    } catch (const Error&) {
        leave_unfinished(file, run, notes);
        throw;
    }
    file.finish();
}

}  // namespace stones
