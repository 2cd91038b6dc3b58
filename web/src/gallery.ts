// Where a question starts: a built-in game, a script, or a file of the reader's.
import { parseCommand } from "./address";
import type { BuiltInGame, Question } from "./protocol";
import { withText } from "./question";

export const FIFTEEN_STONES = "--pile 15 --max-take 5 --players 3";
const DRAFT_KEY = "stones-script";
const FIRST_SCRIPT = `-- Add 1 to 3 to a total, in turns, until it is 10. Change anything: the answer follows.
players = 3

function start() return 0 end

function moves(total)
  for k = 1, math.min(3, 10 - total) do
    move(total + k, "add " .. k)
  end
end
`;

export function scriptQuestion(name: string, text: string): Question {
  return { command: "solve", settings: [["rules", name]], files: [[name, text]] };
}

// A browser may refuse storage, and the address has the script as well.
export function keepDraft(text: string): void {
  try {
    localStorage.setItem(DRAFT_KEY, text);
  } catch {
    return;
  }
}

export function draftQuestion(): Question {
  try {
    return scriptQuestion("game.lua", localStorage.getItem(DRAFT_KEY) ?? FIRST_SCRIPT);
  } catch {
    return scriptQuestion("game.lua", FIRST_SCRIPT);
  }
}

/** The first file is the question's, and any others lie beside it, as the labels of a chain do. */
export function fileQuestion(files: Question["files"], kind: string): Question {
  const [name] = files[0];
  if (kind === "graph") return { command: "walk", settings: [["graph", name]], files };
  return /\.(lua|toml)$/i.test(name) ? { command: "solve", settings: [["rules", name]], files } : { command: "chain", settings: [["file", name]], files };
}

export const PASTED_NAMES: Record<string, string> = { chain: "chain.csv", graph: "graph.txt", rules: "game.toml", script: "game.lua" };

export function fillGallery(games: BuiltInGame[], open: (question: Question) => void): void {
  const tile = (name: string, summary: string, question: Question) => {
    const button = element("button", "tile", element("b", "", name), element("span", "", summary));
    button.addEventListener("click", () => open(question));
    return element("li", "", button);
  };
  const title = (name: string) => name.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  const tiles = (isScript: boolean) => games.filter((game) => (game.script !== undefined) === isScript).map(({ name, summary, settings }) =>
    tile(title(name), summary, { command: "solve", settings: settings ?? [["game", name]], files: [] }));
  byId("pile-games").replaceChildren(...tiles(false));
  byId("script-games").replaceChildren(...tiles(true));
  const weather = ",sun,cloud,rain\nsun,0.7,0.2,0.1\ncloud,0.3,0.4,0.3\nrain,0.2,0.45,0.35\n";
  byId("chance-games").replaceChildren(
    tile("The bill", "A bill is passed left and right until someone keeps it.", parseCommand("bill --players 5")),
    tile("The last dot", "A walker wanders round a ring. Which dot goes last?", parseCommand("walk --ring 10")),
    tile("The weather", "A Markov chain to edit.", withText(parseCommand("chain weather.csv --after 7"), "weather.csv", weather)),
  );
}
