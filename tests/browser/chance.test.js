// The pages of bill, walk and chain.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, textsOf, withPage, writeInput } from "./pages.js";

/** Plays 10,000 games or more. The standard error of a share is then at most 0.005, and this allows six of them. */
async function expectShares(page, chances) {
  await page.clock.install();
  await page.click("#hurry");
  await page.clock.runFor(4500);
  await page.click("#hurry");
  const counts = (await textsOf(page, "#tally td:nth-child(2)")).map((text) => Number(text.replaceAll(",", "")));
  const games = counts.reduce((one, other) => one + other);
  assert.ok(games >= 10_000);
  assert.equal(counts.length, chances.length);
  chances.forEach((chance, place) => assert.ok(Math.abs(counts[place] / games - chance) < 0.03, `counts: ${counts}`));
}

test("the counts of the bill near the exact chances", () =>
  withPage("bill --players 5", async (page) => {
    assert.deepEqual(await textsOf(page, "#tally .faint"), ["5/11", "2/11", "1/11", "1/11", "2/11"]);
    await expectShares(page, [5 / 11, 2 / 11, 1 / 11, 1 / 11, 2 / 11]);
    await page.click("#reset");
    assert.equal(await page.textContent(".games"), "0");
  }));

test("a bill that only goes right moves that way, from its own seat", () =>
  withPage("bill --players 3 --start 2 --left 0 --right 1/2", (page) => expectShares(page, [1 / 7, 4 / 7, 2 / 7])));

test("the walker is seen to move, and every point but the start is as likely to be last", () =>
  withPage(
    "walk --ring 5",
    async (page) => {
      await page.getByText(/[2-4] of 5 visited/).waitFor();
      await expectShares(page, [0, 1 / 4, 1 / 4, 1 / 4, 1 / 4]);
    },
    { reducedMotion: "no-preference" },
  ));

test("a chain has its answer and its plots, and no ring", () => {
  writeInput("ruin.csv", "from,to,probability\none,broke,1/2\none,two,1/2\ntwo,one,1/2\ntwo,rich,1/2\n");
  return withPage("chain ruin.csv", async (page) => {
    assert.match(await page.innerText("#numbers"), /broke\s.*2\/3.*rich\s.*1\/3/s);
    assert.ok(await page.locator("#plots svg").first().isVisible());
    assert.equal(await page.locator("#ring").count(), 0);
  });
});

test("on a phone the plots are whole, and long names do not meet", () =>
  withPage(
    ["bill", "--players", "3", "--names", "Bartholomew the Elder,Bartholomew the Younger,Wilhelmina"],
    async (page) => {
      const plots = await page.locator("#plots svg:visible").all();
      assert.ok(plots.length > 0);
      for (const plot of plots) {
        const { x, width } = await plot.boundingBox();
        assert.ok(x >= 0 && x + width <= PHONE.viewport.width);
      }
      assert.match((await textsOf(page, "#plots svg:visible")).join(), /Bartholomew the Younger/);
      assert.deepEqual((await textsOf(page, "#ring-table > text")).slice(0, 3), ["1", "2", "3"]);
    },
    PHONE,
  ));
