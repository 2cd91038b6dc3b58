// The page of a take-away game: its analysis, and its board.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, move, settled, stones, textsOf, withPage } from "./pages.js";

const FIFTEEN = "report --pile 15 --max-take 5 --players 3";

test("the reader wins the 15 stones against best play", () =>
  withPage(FIFTEEN, async (page) => {
    assert.match(await page.textContent(".verdict"), /^Alice wins by taking 1/);
    assert.equal(await move(page, "Take 1"), "Your move. 12 stones are left.");
    assert.equal(await move(page, "Take 5"), "Your move. 5 stones are left.");
    assert.equal(await move(page, "Take 5"), "Alice wins and Cindy loses.");
    assert.deepEqual(await textsOf(page, "#seats li"), ["Alice (you): +1", "Bob: 0", "Cindy: -1"]);
    assert.equal(await page.textContent("#advice"), "You made no mistake.");
    assert.equal(await page.locator("#log li").count(), 7);
  }));

test("the reader loses the 15 stones against the colluding pair, whatever they try", () =>
  withPage(FIFTEEN, async (page) => {
    await page.getByLabel("Colluding").check();
    let games = 0;
    async function tryEveryMove() {
      const count = await page.locator("#moves button").count();
      if (count === 0) {
        assert.equal(await settled(page), "Bob wins and Alice loses.");
        games += 1;
      }
      for (let index = 0; index < count; ++index) {
        await page.locator("#moves button").nth(index).dispatchEvent("click");
        await settled(page);
        await tryEveryMove();
        await page.locator("#undo").dispatchEvent("click");
      }
    }
    await tryEveryMove();
    assert.ok(games > 5);
    assert.equal(await settled(page), "Your move. 15 stones are left.");
  }));

test("hints mark the best move, and the review names the move that threw the game away", () =>
  withPage("report --pile 7 --max-take 3", async (page) => {
    await page.click("#hint");
    assert.deepEqual(await textsOf(page, "#moves small"), ["loses", "loses", "wins"]);
    assert.match(await page.textContent("#advice"), /^Try taking 3\. It wins/);
    await move(page, "Take 1");
    assert.equal(await move(page, "Take 1"), "Bob wins.");
    assert.match(await page.textContent("#advice"), /^You threw it away at move 1.*taking 1 loses, but taking 3 wins/);
  }));

test("a game can be won, and a pile chosen, by keyboard alone", () =>
  withPage(FIFTEEN, async (page) => {
    async function tabTo(start) {
      const focused = () => page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? "");
      for (let presses = 0; !(await focused()).startsWith(start); ++presses) {
        assert.ok(presses < 20, `Tab does not reach ${start}`);
        await page.keyboard.press("Tab");
      }
    }
    await tabTo("Pile 15:");
    for (const key of ["ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual(await textsOf(page, "#pile-details article:visible h3"), ["9 stones"]);
    for (const take of [1, 5, 5]) {
      await tabTo(`Take ${take}`);
      await page.keyboard.press("Enter");
      await settled(page);
    }
    assert.match(await settled(page), /^Alice wins/);
  }));

test("the grid is folded at the period, and agrees with table", () =>
  withPage(FIFTEEN, async (page) => {
    const cells = await page.locator("#piles .cell").evaluateAll((all) =>
      all.map((cell) => ({ left: cell.offsetLeft, amount: cell.lastChild.textContent, tied: cell.matches(".tied") })),
    );
    const { rows } = JSON.parse(stones(`table --game bottom-dollar --to ${cells.length} --json`.split(" ")));
    assert.ok(cells.length >= 21);
    cells.forEach(({ left, amount, tied }, index) => {
      assert.equal(left, cells[index % 7].left);
      assert.equal(Number(amount.replace("−", "-")), Number(rows[index].payoff[0]));
      assert.equal(tied, !rows[index].determined);
    });
    await page.getByRole("button", { name: /^Pile 13:/ }).click();
    assert.match(await page.textContent("#pile-details article:visible p"), /^Alice loses/);
  }));

test("a stone can be tapped on a phone, and the opponents pause before they move", () =>
  withPage(
    FIFTEEN,
    async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(60_000);
      await page.locator(".stone").nth(2).tap();
      assert.deepEqual(await textsOf(page, "#log li"), ["Alice takes 3, leaving 12."]);
      await page.clock.runFor(2000);
      assert.match(await settled(page), /^Your move/);
    },
    { ...PHONE, reducedMotion: "no-preference" },
  ));

test("several piles, from the second seat", () =>
  withPage("report --pile 1,2,3 --takes any --human 2", async (page) => {
    let status = await settled(page);
    while (status.startsWith("Your move")) {
      // Bouton's rule: leave a nim-sum of zero.
      const piles = status.match(/\d+/g).map(Number);
      const sum = piles.reduce((one, other) => one ^ other);
      const pile = piles.findIndex((size) => (size ^ sum) < size);
      status = await move(page, `Take ${piles[pile] - (piles[pile] ^ sum)} from pile ${pile + 1}`);
    }
    assert.equal(status, "Bob wins.");
  }));

test("with several piles the grid varies the last one", () =>
  withPage("report --game nim", async (page) => {
    // 3 xor 4 is 7.
    assert.deepEqual(await textsOf(page, "#piles .cell.shade0 b"), ["7"]);
    assert.deepEqual(await textsOf(page, "#pile-details article:visible h3"), ["Piles of 3, 4 and 5"]);
  }));

test("a long cycle and many players fit a phone, with the game's own pile in view", () =>
  withPage(
    "report --pile 150 --max-take 50 --players 5",
    async (page) => {
      for (const selector of ["html", "#piles .laps"]) {
        assert.equal(await page.$eval(selector, (box) => box.scrollWidth - box.clientWidth), 0);
      }
      const grid = await page.locator("#piles .laps").boundingBox();
      const own = await page.getByRole("button", { name: /^Pile 150:/ }).boundingBox();
      assert.ok(own.y >= grid.y && own.y + own.height <= grid.y + grid.height);
      assert.equal(await page.locator(".groups tr:visible").count(), 1 + 6);
      await page.getByText("All 30 groups").tap();
      assert.equal(await page.locator("details .groups tr:visible").count(), 1 + 30);
    },
    PHONE,
  ));

test("counting up, in rounds, against random players", () =>
  withPage("report --count-to 4 --max-take 2 --players 3 --eliminate last", async (page) => {
    await page.getByLabel("Random").check();
    await move(page, "Count to 2");
    while ((await settled(page)).startsWith("Your move")) await page.locator("#moves button").first().press("Enter");
    const log = await textsOf(page, "#log li");
    assert.equal(log[0], "Alice counts to 2.");
    assert.equal(log.filter((line) => /counts to 4\. \w+ is out\./.test(line)).length, 2);
  }));

test("many takes are offered as a menu", () =>
  withPage("report --pile 200 --max-take 30", async (page) => {
    await page.getByLabel("Your move").selectOption("14");
    assert.equal(await move(page, "Move"), "Your move. 185 stones are left.");
  }));

test("a game that is too large has the analysis, and a note in place of the board", () =>
  withPage("report --pile 10^100 --max-take 5 --players 3", async (page) => {
    assert.equal(await page.textContent("h1 sup"), "100");
    // 10^100 leaves 4 when divided by 7.
    assert.deepEqual(await textsOf(page, "#pile-details article:visible h3"), ["4 stones"]);
    assert.match(await page.textContent("#play"), /too large to play here.*stones play/s);
  }));

test("without JavaScript the analysis still shows", () =>
  withPage(
    FIFTEEN,
    async (page) => {
      assert.match(await page.innerText("body"), /Alice wins by taking 1.*The board needs JavaScript/s);
      assert.equal(await page.isVisible("#game"), false);
    },
    { javaScriptEnabled: false },
  ));

test("a double tap plays once", () =>
  withPage(FIFTEEN, async (page) => {
    await page.getByRole("button", { name: "Take 1" }).dblclick({ delay: 40 });
    assert.equal(await settled(page), "Your move. 12 stones are left.");
  }));

test("hints leave the chosen take in its menu", () =>
  withPage("report --pile 200 --max-take 30", async (page) => {
    await page.getByLabel("Your move").selectOption("14");
    await page.click("#hint");
    assert.equal(await move(page, "Move"), "Your move. 185 stones are left.");
  }));

test("the status line tells of a skip", () =>
  withPage("report --pile 30 --max-take 3 --players 3 --skip-on 2", async (page) => {
    assert.match(await move(page, "Take 2"), /^Your move.*Bob.*(skip|miss)/);
  }));

test("the review names every mistake", () =>
  withPage("report --pile 7 --takes 1,2 --payoff last-wins", async (page) => {
    // The random opponent is made to take 1 each time, so Alice faces 7, then 4, then 2.
    await page.evaluate(() => (Math.random = () => 0));
    await page.getByLabel("Random").check();
    for (const take of [2, 1, 1]) await move(page, `Take ${take}`);
    assert.match(await page.textContent("#advice"), /at move 5.*Moves? 1.* (was a mistake|were mistakes) too\./);
  }));

test("a chosen pile's card comes into view on a phone", () =>
  withPage(
    "report --pile 150 --max-take 50 --players 5",
    async (page) => {
      await page.getByRole("button", { name: /^Pile 3:/ }).tap();
      const card = await page.locator("#pile-details").boundingBox();
      assert.ok(card.y >= -1 && card.y < PHONE.viewport.height - 100);
    },
    PHONE,
  ));
