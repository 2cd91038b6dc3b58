#include "commands/chance/question.hpp"

#include <random>

#include "base/fail.hpp"
#include "base/meter.hpp"
#include "base/numbers.hpp"
#include "base/prices.hpp"
#include "base/text.hpp"
#include "render/chance/plots.hpp"
#include "render/html/chance_document.hpp"

namespace stones::commands {
namespace {

std::uint64_t count_up_to_limit(const std::string& text, std::string_view flag, std::uint64_t limit) {
    if (parse_whole(text, flag) > for_gmp(limit))
        fail_on<LimitError>(flag, "{}: {} is more than {}, which is the limit", flag, quoted(text), grouped(limit));
    return parse_count(text, flag, 1);
}

std::optional<SimulationPlan> simulation_plan(const Request& call) {
    const auto games = call.get("--simulate");
    for (const std::string_view flag : {"--seed", "--max-steps"}) {
        if (!games && call.has(flag)) fail_on(flag, "{} is for a simulation; add --simulate GAMES", flag);
    }
    if (!games) return std::nullopt;
    SimulationPlan plan{.games = count_up_to_limit(*games, "--simulate", max_simulated_games)};
    if (const auto text = call.get("--max-steps"))
        plan.max_steps = count_up_to_limit(*text, "--max-steps", max_simulated_steps);
    const auto seed = call.get("--seed");
    plan.seed = seed ? parse_count(*seed, "--seed") : std::random_device()();
    return plan;
}

}  // namespace

FlagGroup chance_flags() {
    return {"The answer",
            {{"--exact", "", "give fractions, however long (the default for a small problem)"},
             {"--float", "", "give floating-point numbers, right to 9 digits even when tiny"},
             {"--explain", "", "show the working"},
             {"--length", "N", "add the chance of each length of game, up to N or until 99.9% are over",
              Arity::optional_value},
             {"--all", "", "show every row and every long fraction"},
             {"--simulate", "GAMES", "also play that many games, step by step"},
             {"--seed", "S", "play the same games again (default: a fresh seed, which is shown)"},
             {"--max-steps", "N", "give up a simulated game after N steps (default 1e6 for a chain, else 1e10)"},
             {"--plot", "FILE.svg", "draw the chances and the length of the game"}}};
}

ChanceQuestion::ChanceQuestion(const Request& call) : call_(call), simulation_(simulation_plan(call)) {
    if (call.has("--exact") && call.has("--float"))
        fail_on("--exact", "--exact and --float ask for different numbers; keep one");
    if (call.has("--exact")) arithmetic_ = Arithmetic::exact;
    if (call.has("--float")) arithmetic_ = Arithmetic::floating;
    if (const auto longest = call.get("--length")) {
        lengths_ = LengthPlan{.arithmetic = arithmetic_};
        if (!longest->empty()) lengths_->longest = count_up_to_limit(*longest, "--length", max_simulated_steps);
    }
    if (call.has("--explain") && call.format == Format::csv) {
        fail_on("--explain", "--explain has several tables, and CSV holds one; choose another --format");
    }
    plot_ = call.plot_file();
}

void ChanceQuestion::solve(const GameWork& work, render::ChanceExtras& extras) const {
    try {
        work.solve(arithmetic_);
    } catch (const LimitError& error) {
        const std::string reason = error.what();
        // A flag's own limit holds for a simulation too, and fractions are given up for --float first.
        if (!error.setting().empty() && error.setting() != "max-work" && error.setting() != "max-memory") throw;
        if (!simulation_)
            throw LimitError(reason + "\n--simulate 1e5 estimates the answer by playing the game", error.setting(),
                             error.code());
        extras.unsolved = reason;
    }
}

// The plot has them only when they come cheaply, and show most of the games.
std::optional<Lengths> ChanceQuestion::lengths_for_plot(const GameWork& work) const {
    Options allowed = call_.options;
    allowed.max_work = std::min<std::uint64_t>(allowed.max_work, allowance::plotted_lengths);
    try {
        Lengths lengths = work.lengths({.arithmetic = Arithmetic::floating}, allowed);
        if (lengths.longer.to_double() < lengths.within.back().to_double()) return lengths;
        if (lengths.longer.is_zero()) return std::nullopt;
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch): the note below covers it.
    }
    call_.note("the plot leaves out the length of the game, which is slow to find; --length N adds it");
    return std::nullopt;
}

void ChanceQuestion::answer(const GameWork& work, const std::string& reading) {
    const Request& call = call_;
    render::ChanceExtras extras;
    extras.reading = reading;
    if (call.has("--explain") && work.explain) extras.working = work.explain();
    solve(work, extras);
    if (lengths_) {
        extras.lengths = work.lengths(*lengths_, call_.options);
    } else if ((plot_ || call_.format == Format::html) && extras.unsolved.empty()) {
        extras.lengths = lengths_for_plot(work);
    }
    // Last, since it is the one part that has something to show when it is interrupted.
    if (simulation_) extras.simulation = work.simulate(*simulation_);

    render::ChanceReport report = work.report(extras);
    if (!extras.unsolved.empty()) report.headline = "This game is too large to solve, so it was only played.";
    if (call_.format == Format::csv && !reading.empty()) call_.note(reading);
    // A page is put together in memory, where text and tables are streamed.
    constexpr double page_row_bytes = 1000;
    if (call_.format == Format::html && call.has("--all"))
        require_memory(call.options,
                       page_row_bytes * static_cast<double>(std::max(report.states, report.breakdowns.front().size)),
                       "a page with --all");
    if (plot_) {
        plot_->write(render::chance_plot(report));
        plot_->commit();
    }
    const render::ChanceDetail detail{call.has("--all"), call.has("--all") || call.has("--exact"), lengths_.has_value(),
                                      call.has("--long-run") || call.has("--after")};
    render::Page page = call_.page();
    if (call_.format == Format::json) {
        write_chance_json(report, detail, call_.output);
    } else if (call_.format == Format::html && !call.host.wants_part) {
        write_chance_document(report, detail, call_.output);
    } else if (call_.format == Format::html && !plot_) {
        write_chance_part(report, detail, call_.output);
    } else {
        write_chance_page(report, detail, page);
    }
    if (!extras.simulation) return;

    const Simulation& played = *extras.simulation;
    if (call_.format != Format::json && !page.has_prose()) {
        if (!call.has("--seed")) call.note(fmt::format("simulated with --seed {}", played.seed));
        if (played.unfinished > 0)
            call.note(fmt::format("gave up {} (--max-steps)", counted(played.unfinished, "game")));
    }
    if (!played.interrupted) return;
    call_.file ? call_.file->commit() : call_.output.flush();
    throw Interrupted();
}

}  // namespace stones::commands
