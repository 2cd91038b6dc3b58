// The page of a script: labels, dice and scores.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, move, settled, textsOf, withPage, writeInput } from "./pages.js";

test("payments add up, and hints count them", () =>
  withPage("report --game row-of-coins --set coins=1,5,233,7", async (page) => {
    await page.click("#hint");
    assert.deepEqual(await textsOf(page, "#moves small"), ["gets 234", "gets 12"]);
    await move(page, "Choose left");
    assert.equal(await page.textContent("#board"), "the coins 233 7");
    assert.equal(await move(page, "Choose left"), "The game is over.");
    assert.deepEqual(await textsOf(page, "#seats li"), ["Alice (you): 234", "Bob: 12"]);
  }));

test("dice are rolled, on a phone", () =>
  withPage(
    "report --game pig --set goal=8",
    async (page) => {
      while ((await settled(page)) === "Your move.") await move(page, "Choose roll");
      assert.match((await textsOf(page, "#log li"))[0], /^Chance for Alice: “[1-6]”/);
      assert.deepEqual((await textsOf(page, "#seats li")).filter((seat) => seat.endsWith("+1")).length, 1);
      assert.equal(await page.$eval("html", (box) => box.scrollWidth - box.clientWidth), 0);
    },
    PHONE,
  ));

test("a script's words stay text", () => {
  writeInput(
    "g.lua",
    `about = "<u>about</u>"
     function start() return "</script><u>s" end
     function moves(s) if s ~= 0 then move(0, "<u>{{title}}") end end`,
  );
  return withPage("report --rules g.lua", async (page) => {
    assert.equal(await page.textContent("#board"), "</script><u>s");
    await page.locator("#moves button").click();
    assert.deepEqual(await textsOf(page, "#log li"), ["Alice chooses “<u>{{title}}”."]);
    assert.equal(await page.locator("u").count(), 0);
  });
});
