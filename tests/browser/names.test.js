// Names and labels stay text, whatever they contain.
import assert from "node:assert/strict";
import { test } from "node:test";

import { move, textsOf, withPage, writeInput } from "./pages.js";

const NAMES = ["</script><u>A</u>", "<u onclick='x'>&amp;", '"{{title}}<!--<u>'];

async function expectOnlyText(page, texts) {
  assert.equal(await page.locator("u").count(), 0);
  const shown = await page.innerText("body");
  for (const text of texts) assert.ok(shown.includes(text), `${text} is not shown`);
}

test("players and the title of a game", () => {
  const title = "</title><u>T</u>";
  return withPage(["report", "--game", "bottom-dollar", "--names", NAMES.join(), "--title", title], async (page) => {
    assert.equal(await page.title(), title);
    await page.click("#hint");
    for (const take of [1, 5]) await move(page, `Take ${take}`);
    assert.equal(await move(page, "Take 5"), `${NAMES[0]} wins and ${NAMES[2]} loses.`);
    assert.deepEqual(await textsOf(page, "#seat option"), NAMES);
    await expectOnlyText(page, [title, ...NAMES]);
  });
});

test("players round the bill", () =>
  withPage(["bill", "--players", "3", "--names", NAMES.join()], async (page) => {
    const numbered = NAMES.map((name, seat) => `${seat + 1} ${name}`);
    assert.deepEqual(await textsOf(page, "#tally td:first-child"), numbered);
    await expectOnlyText(page, NAMES);
  }));

test("points of a graph, and states of a chain", async () => {
  const [one, other] = ["</text><u>a</u>", "</svg><u>&lt"];
  writeInput("edges.txt", `start ${one}\nstart ${other}\n`);
  await withPage("walk --graph edges.txt", (page) => expectOnlyText(page, [one, other]));
  writeInput("steps.csv", `from,to,probability\nstart,${one},1/3\nstart,${other},2/3\n`);
  await withPage("chain steps.csv", (page) => expectOnlyText(page, [one, other]));
});
