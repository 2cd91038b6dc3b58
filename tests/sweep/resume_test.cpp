// Stopping a sweep in each way that a long run meets, and going on with it.
#include <filesystem>

#include "support/program.hpp"
#include "support/test.hpp"
#include "sweep/files/saved_state.hpp"

using namespace stones;

namespace {

// It lasts long enough to be killed on any machine, and is never run to its end.
constexpr std::string_view endless = "stones sweep --sets-up-to 38 --records --threads 1 --output out.csv";

// Starts the command, waits until it has saved other work than it found, and sends the signal.
std::string stopped_by(std::string_view signal, std::string_view command, const std::string& file = "out.csv") {
    return "set -m; before=$(cat " + file + ".resume 2>/dev/null); " + std::string(command) + " & " +
           "while kill -0 $! 2>/dev/null && [ \"$(cat " + file + ".resume 2>/dev/null)\" = \"$before\" ]; " +
           "do sleep 0.01; done; kill -" + std::string(signal) + " $!; wait $!";
}

bool holds(const test::Folder& folder, std::string_view name) { return std::filesystem::exists(folder.path(name)); }

}  // namespace

TEST_CASE("a killed sweep goes on, and ends with the bytes of an unbroken one") {
    // The first save comes after a tenth of a second, so find a size that this machine does not finish before it.
    const std::string flags = GENERATE("--records --players 3", "--players 4");
    const test::Folder folder;
    std::string sweep;
    for (int bound = flags.starts_with("--records") ? 18 : 10; !holds(folder, "out.csv.resume"); ++bound) {
        REQUIRE(bound < 30);
        sweep = "stones sweep --sets-up-to " + std::to_string(bound) + " " + flags;
        (void)folder.shell("rm -f out.csv; " + stopped_by("KILL", sweep + " --threads 1 --output out.csv"));
        if (holds(folder, "out.csv")) (void)folder.shell("rm -f out.csv.*");
    }
    CAPTURE(sweep);
    const std::uint64_t saved = parse_state(folder.read("out.csv.resume"), "state").games;
    CHECK(saved > 0);

    const test::Run resumed =
        folder.shell("echo torn >> out.csv.partial; " + sweep + " --threads 3 --output out.csv --resume");
    CHECK(resumed.status == 0);
    CHECK_THAT(resumed.err, Contains("going on after"));
    CHECK(folder.shell(sweep + " --format csv | cmp - out.csv").status == 0);
    CHECK(folder.shell("ls").out == "out.csv\n");
}

TEST_CASE("a sweep that fills the disk goes on, in every format") {
    const std::string file = GENERATE("out.csv", "out.json", "out.txt", "out.md", "out.tex");
    const test::Folder folder;
    const std::string sweep = "stones sweep --sets-up-to 14 --players 3 --output ";
    REQUIRE(folder.shell(sweep + "whole-" + file).status == 0);
    const std::string whole = folder.read("whole-" + file);
    folder.write(file, "an earlier answer");

    const std::string cap = "ulimit -f " + std::to_string(whole.size() * 2 / 3 / 1024) + "; ";
    const test::Run full = folder.shell(cap + sweep + file);
    CHECK(full.status == 1);
    CHECK_THAT(full.err, Contains("cannot write") && Contains("--resume"));
    CHECK(folder.read(file) == "an earlier answer");
    CHECK(parse_state(folder.read(file + ".resume"), "state").games >= 4096);

    CHECK(folder.shell(cap + sweep + file + " --resume").status == 1);
    CHECK(folder.shell(sweep + file + " --resume").status == 0);
    CHECK((folder.read(file) == whole));
}

TEST_CASE("saved work is neither mixed with other work nor thrown away") {
    const test::Folder folder;
    const test::Run interrupted = folder.shell(stopped_by("INT", endless));
    CHECK(interrupted.status == 130);
    CHECK_THAT(interrupted.err, Contains("add --resume"));
    const std::string state = folder.read("out.csv.resume");

    const auto refusal = [&](const std::string& flags) {
        const test::Run run = folder.shell(std::string(endless) + " " + flags);
        CHECK(run.status == 2);
        return run.err;
    };
    CHECK_THAT(refusal("--resume --players 3"), Contains("another sweep: --records --sets-up-to 38"));
    CHECK_THAT(refusal("--resume --shard 1/2"), Contains("another sweep"));
    CHECK_THAT(refusal("--resume --search 99"), Contains("another sweep"));
    CHECK_THAT(refusal(""), Contains("add --resume"));
    CHECK(folder.read("out.csv.resume") == state);

    CHECK(folder.shell("flock out.csv.partial " + std::string(endless) + " --resume").status == 1);

    folder.write("out.csv.resume", std::string(state).replace(state.find("state 2"), 7, "state 3"));
    CHECK_THAT(refusal("--resume"), Contains("version '3'"));
    folder.write("out.csv.resume", std::string(state).replace(state.find("record 1 0 2"), 12, "record 1 0 3"));
    CHECK_THAT(refusal("--resume"), Contains("damaged"));
}

TEST_CASE("a partial file that was changed is refused") {
    const test::Folder folder;
    const std::string sweep = "stones sweep --sets-up-to 14 --output out.csv --resume";
    REQUIRE(folder.shell("ulimit -f 300; " + sweep).status == 1);
    const std::string damage = GENERATE("truncate -s -1", "rm", "sed -i s/,/:/", "sed -i '99s/./\\x00/g'");
    const test::Run run = folder.shell(damage + " out.csv.partial; " + sweep);
    CHECK(run.status == 2);
    CHECK_THAT(run.err, Contains("out.csv.partial is missing, cut short or changed"));
}

TEST_CASE("what release 1.0 saved resumes, unless its middle is damaged") {
    const test::Folder folder;
    const std::string sweep = "stones sweep --sets-up-to 14 --output out.csv --resume";
    REQUIRE(folder.shell("ulimit -f 300; " + sweep).status == 1);
    const SavedState state = parse_state(folder.read("out.csv.resume"), "state");
    const std::string tail = folder.read("out.csv.partial").substr(state.bytes - 4096, 4096);
    const std::string lines = "stones sweep state 1\nsweep sets-up-to=14\nformat csv\nplace " +
                              std::to_string(state.games) + " " + std::to_string(state.bytes) + " " +
                              std::to_string(hash_of(tail)) + " 0\n";
    folder.write("out.csv.resume", lines + "check " + std::to_string(hash_of(lines)) + "\n");

    if (GENERATE(true, false)) {
        CHECK(folder.shell(sweep + " && stones sweep --sets-up-to 14 --format csv | cmp - out.csv").status == 0);
    } else {
        CHECK(folder.shell("sed -i '99s/./\\x00/g' out.csv.partial; " + sweep).status == 2);
    }
}

TEST_CASE("a sweep killed while it puts its file in place loses nothing") {
    const std::string name = GENERATE("out.csv.partial", "out.csv");
    const test::Folder folder;
    folder.write(name, "the rows");
    folder.write("out.csv.resume", state_text({"sets-up-to=3", "csv", 7, 8, hash_of("the rows"), true}));
    CHECK(folder.shell("stones sweep --sets-up-to 3 --output out.csv --resume && ls").out == "out.csv\n");
    CHECK(folder.read("out.csv") == "the rows");
}

TEST_CASE("--resume needs a file, and starts one that was never begun") {
    CHECK_THAT(test::stones("sweep --sets-up-to 3 --resume").err, Contains("--output"));
    CHECK(test::stones("sweep --sets-up-to 3 --resume --output out.csv && ls").out == "out.csv\n");
}
