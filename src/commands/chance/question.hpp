// What bill, walk and chain have in common: their flags, and the order in which the work is done.
#pragma once

#include "commands/command.hpp"
#include "render/chance/report.hpp"

namespace stones::commands {

inline const std::vector chance_formats{Format::text,     Format::json,  Format::csv,
                                        Format::markdown, Format::latex, Format::html};

FlagGroup chance_flags();

/// How to do each kind of work on one game.
struct GameWork {
    std::function<void(Arithmetic)> solve;  ///< It keeps the answer.
    std::function<Lengths(const LengthPlan&, const Options&)> lengths;
    std::function<Simulation(const SimulationPlan&)> simulate;
    std::function<ChainWorking()> explain;  ///< Null when the answer holds its own working.
    std::function<render::ChanceReport(const render::ChanceExtras&)> report;
};

class ChanceQuestion {
public:
    /// Reads the flags of chance_flags(), so that a mistake in one is found before any long work.
    explicit ChanceQuestion(const Request& call);

    /// Does what was asked, and writes the answer and the plot.
    void answer(const GameWork& work, const std::string& reading = {});

private:
    void solve(const GameWork& work, render::ChanceExtras& extras) const;
    [[nodiscard]] std::optional<Lengths> lengths_for_plot(const GameWork& work) const;

    const Request& call_;
    Arithmetic arithmetic_ = Arithmetic::automatic;
    std::optional<SimulationPlan> simulation_;
    std::optional<LengthPlan> lengths_;
    std::unique_ptr<OutputFile> plot_;
};

template <class Answer>
const Answer* if_solved(const std::optional<Answer>& answer) {
    return answer ? &*answer : nullptr;
}

}  // namespace stones::commands
