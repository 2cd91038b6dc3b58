// The docs and the tables are the golden transcripts: what they show is what the program prints.
#include <filesystem>
#include <span>
#include <sstream>

#include "support/program.hpp"
#include "support/test.hpp"

using namespace stones::test;

namespace {

using Lines = std::vector<std::string>;

struct Transcript {
    std::string command;
    Lines shown;
};

Lines lines_of(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

// In a console block, "$ " starts a command, which goes on while its lines end in a backslash or a here-document is
// open.
std::vector<Transcript> transcripts_in(const std::string& page) {
    std::vector<Transcript> transcripts;
    bool in_block = false;
    bool in_document = false;
    for (const std::string& line : lines_of(page)) {
        if (line.starts_with("```")) {
            in_block = line == "```console";
        } else if (in_block && line.starts_with("$ ")) {
            transcripts.push_back({line.substr(2), {}});
            in_document = line.find("<<") != std::string::npos;
        } else if (in_block && (in_document || transcripts.back().command.ends_with('\\'))) {
            transcripts.back().command += "\n" + line;
            in_document = in_document && line != "END" && line != "EOF";
        } else if (in_block) {
            transcripts.back().shown.push_back(line);
        }
    }
    return transcripts;
}

// A line "..." stands for any lines.
bool fits(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty()) return printed.empty();
    if (shown.front() != "...")
        return !printed.empty() && shown.front() == printed.front() && fits(shown.subspan(1), printed.subspan(1));
    for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
        if (fits(shown.subspan(1), printed.subspan(skipped))) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("the commands in the docs print what the docs show") {
    const std::filesystem::path source = STONES_SOURCE_DIR;
    std::vector<std::filesystem::path> pages{source / "README.md"};
    for (const auto& entry : std::filesystem::directory_iterator(source / "docs")) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    }
    int commands = 0;
    for (const auto& page : pages) {
        const Folder folder;
        for (const Transcript& transcript : transcripts_in(read_file(page))) {
            const Run run = folder.shell("exec 2>&1\nset -o pipefail\n" + transcript.command + "\n");
            INFO(page.filename() << ": " << transcript.command << "\n" << run.out);
            CHECK(fits(transcript.shown, lines_of(run.out)));
            // A command that is meant to fail says so in a comment.
            const std::size_t comment = transcript.command.find("# status ");
            CHECK(run.status == (comment == std::string::npos ? 0 : std::stoi(transcript.command.substr(comment + 9))));
            ++commands;
        }
    }
    CHECK(commands > 40);
}

TEST_CASE("the tables of the puzzle are up to date") {
    const Folder folder;
    REQUIRE(folder.shell("'" STONES_SOURCE_DIR "/scripts/make-puzzle-tables' .").status == 0);
    for (const std::string name : {"fifteen-stones.csv", "fifteen-stones-coalitions.csv"}) {
        CHECK(folder.read(name) == read_file(STONES_SOURCE_DIR "/tables/" + name));
    }
}
