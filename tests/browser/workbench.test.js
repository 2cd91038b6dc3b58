import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { PHONE, stones, textsOf } from "./pages.js";
import { addressFor, answered, downloaded, shows, withBench, WORKBENCH } from "./workbench.js";

const verdict = (page, text) => shows(page, "#live .verdict", text);
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const ask = (page, name) => page.getByRole("link", { name, exact: true }).click();
const control = (page, label) => page.locator("#plain").getByLabel(label, { exact: true });

test("it opens on the 15 stones, follows its controls, and keeps its history", () =>
  withBench(WORKBENCH, async (page) => {
    await verdict(page, "Alice wins by taking 1");
    assert.equal(await page.locator('.cell[aria-pressed="true"] b').textContent(), "15");
    await control(page, "Players").fill("2");
    await verdict(page, "Alice wins by taking 3");
    await page.getByRole("button", { name: "Pile 12:" }).click();
    await verdict(page, "Alice loses");
    assert.equal(decodeURIComponent(new URL(page.url()).hash), "#solve --pile 12 --max-take 5 --players 2");
    await page.reload();
    await verdict(page, "Alice loses");
    await page.goBack();
    await verdict(page, "Alice wins by taking 3");
    assert.equal(await control(page, "Piles").inputValue(), "15");
    await page.goForward();
    await verdict(page, "Alice loses");
  }));

test("every question can be asked, and two sets of rules compared", () =>
  withBench(WORKBENCH, async (page) => {
    const expected = { "The working": "starts at the end", Table: "best takes", Period: "period 7", "Ganging up": "needs trust", Fairness: "random" };
    for (const [view, words] of Object.entries(expected)) {
      await ask(page, view);
      await shows(page, "#live", words);
    }
    await ask(page, "Who wins");
    await verdict(page, "Alice wins by taking 1");
    await press(page, "Pin to compare");
    await control(page, "Takes").fill("1,3,4");
    await ask(page, "Period");
    await shows(page, "#kept", "take 1 to 5");
    await shows(page, "#kept", "period 7");
    await shows(page, "#live", "take 1, 3 or 4");
  }));

test("bad input is explained beside its control, and stays as typed", () =>
  withBench(WORKBENCH, async (page) => {
    await control(page, "Takes").fill("1..x");
    await shows(page, "#plain-takes-fault", "x");
    assert.equal(await control(page, "Takes").inputValue(), "1..x");
    assert.equal(await page.locator("#live .verdict").isVisible(), false);
    await control(page, "Takes").fill("1..4");
    await shows(page, "#live", "take 1 to 4");
    assert.equal(await page.locator("#plain-takes-fault").isVisible(), false);
  }));

test("long work can be stopped or overtaken, and a refusal gives the command", () =>
  withBench(WORKBENCH, async (page) => {
    await page.goto(addressFor("bill --players 5 --simulate 1e13"));
    await shows(page, "#activity", "games");
    await press(page, "Stop");
    await shows(page, "#fault", "Stopped");
    await control(page, "Games to simulate").fill("1e14");
    await shows(page, "#activity", "games");
    await control(page, "Games to simulate").fill("");
    await verdict(page, "5/11");
    await page.goto(addressFor("--pile 500,500,500,500 --takes any --players 3"));
    await shows(page, "#fault code", "stones solve --pile 500,500,500,500 --takes any --players 3");
  }));

test("two people and a colluding computer play, with hints and undo", () =>
  withBench(addressFor("play --game bottom-dollar --human 1,3 --opponents colluding"), async (page) => {
    await press(page, "Take 2");
    await shows(page, "#status", "Cindy, your move");
    await press(page, "Hints");
    await page.locator("#moves .best").first().waitFor();
    await press(page, "Undo");
    await shows(page, "#status", "Alice, your move at 15 stones");
    assert.deepEqual(await textsOf(page, "#log li"), []);
    for (let over = false; !over; ) {
      const steps = await page.locator("#log li").count();
      await page.locator("#moves .best").first().press("Enter");
      await page.locator("#log li").nth(steps).waitFor();
      over = !(await page.locator("#status", { hasNotText: "is to move" }).textContent()).includes("your move");
    }
    await shows(page, "#more", "no mistake");
  }));

test("dice fall, and a move among very many is typed", () =>
  withBench(addressFor("play --game pig --set goal=30 --human all --seed 1"), async (page) => {
    await page.locator("#moves button").first().press("Enter");
    await shows(page, "#log", "Chance for Alice");
    await page.goto(addressFor("play --pile 5000 --takes any"));
    await page.locator("#typed-move").fill("6000");
    await page.keyboard.press("Enter");
    await page.locator("#move-fault:not(:empty)").waitFor();
    await page.locator("#typed-move").fill("5000");
    await page.keyboard.press("Enter");
    await shows(page, "#status", "Alice wins");
  }));

test("a built-in script is edited, a fault is marked at its line, and the script survives a reload", () =>
  withBench(WORKBENCH, async (page) => {
    await press(page, "Games");
    await page.getByRole("button", { name: /^Kayles/ }).click();
    await press(page, "Edit this script");
    await page.locator(".cm-content").fill("function start() return 2 end\nfunction moves(n)\n  move(n + nothing)\nend");
    await shows(page, "#source-fault", "nothing");
    assert.equal(await page.locator(".cm-lintRange-error").allTextContents().then((parts) => parts.join("").trim()), "move(n + nothing)");
    await page.locator(".cm-content").fill("function start() return 2 end\nfunction moves(n) if n > 0 then move(n - 1) end end");
    await verdict(page, "Alice loses");
    await page.reload();
    await verdict(page, "Alice loses");
    await page.goto(WORKBENCH);
    await verdict(page, "Alice wins");
    await press(page, "Write");
    await verdict(page, "Alice loses");
  }));

test("a chain is pasted, and a graph in UTF-16 is opened", () =>
  withBench(WORKBENCH, async (page) => {
    await press(page, "Open");
    await page.getByLabel("Paste it here").fill("[[0.5 0.5]\n [1. 0.]]");
    await press(page, "Use this text");
    await verdict(page, "2/3");
    await press(page, "Open");
    await page.getByLabel("a graph to walk").check();
    await page.locator("#picker").setInputFiles({ name: "rooms.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeffa é\r\né c\r\n", "utf16le") });
    await verdict(page, "Point c is always last");
  }));

test("the question is shown as a command and as Python, downloaded, and printed as a worksheet", () =>
  withBench(addressFor("table --max-take 5 --players 3 --names \"O'Neil,B b,C\" --to 9"), async (page) => {
    const flags = ["table", "--max-take", "5", "--players", "3", "--names", "O'Neil,B b,C", "--to", "9"];
    assert.equal(await downloaded(page, "CSV"), stones([...flags, "--format", "csv"]));
    assert.match(await downloaded(page, "SVG"), /^<svg/);
    await press(page, "Share");
    assert.equal(await page.locator("#as-command").textContent(), "stones table --max-take 5 --players 3 --names 'O'\\''Neil,B b,C' --to 9");
    assert.match(await page.locator("#as-python").textContent(), /stones\.table\(max_take=5, players=3, names="O'Neil,B b,C", to=9\)/);
    await page.evaluate(() => (window.print = () => {}));
    await page.locator("#worksheet").click();
    await page.locator(".sheet").nth(1).waitFor({ state: "attached" });
    assert.deepEqual(await textsOf(page, ".sheet:first-child tr:nth-child(7) td"), ["6", "", "", "", "", ""]);
    assert.deepEqual(await textsOf(page, ".sheet:last-child tr:nth-child(7) td"), ["6", "-1", "+1", "0", "1..5", ""]);
    await page.goto(addressFor("--game bottom-dollar"));
    await verdict(page, "Alice wins");
    assert.equal(await downloaded(page, "Report"), stones(["report", "--game", "bottom-dollar"]));
  }));

test("whatever comes in an address stays text", async () => {
  const trap = "<img src=x onerror=alert(1)>";
  const script = `about = "${trap}"\nfunction start() return 1 end\nfunction describe() return "${trap}" end\nfunction moves(n) print("${trap}") if n > 0 then move(0, "${trap}") end end`;
  const addresses = [
    ...["solve", "table", "period", "collude", "play"].map((command) => addressFor(`${command} --game bottom-dollar --names '${trap},B,C'`)),
    ...["solve --explain", "play"].map((command) => addressFor(`${command} --rules '${trap}.lua'`, { [`${trap}.lua`]: script })),
    addressFor("chain m.csv --after 2", { "m.csv": `from,to,p\n${trap},b,1\nb,${trap},1` }),
    addressFor(`bill --names '${trap},B'`),
    addressFor(`'${trap}' --x`),
    addressFor(`--pile '${trap}' --takes 1`),
  ];
  for (const address of addresses) {
    await withBench(address, async (page) => {
      assert.ok((await page.locator("main").textContent()).includes("<img"), address);
      assert.equal(await page.locator("img").count(), 0);
    });
  }
});

for (const [name, settings] of Object.entries({ "a desk": {}, "a phone in the dark": { ...PHONE, colorScheme: "dark" } })) {
  test(`every screen fits ${name}, and passes the accessibility check`, () =>
    withBench(WORKBENCH, async (page) => {
      const check = async (screen) => {
        await answered(page);
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html.slice(0, 150)}`), []);
        assert.equal(await page.$eval("html", (box) => box.scrollWidth - box.clientWidth), 0, screen);
      };
      for (const dialog of ["Games", "Open", "Share", "Licences"]) {
        await press(page, dialog);
        await check(dialog);
        await page.keyboard.press("Escape");
      }
      await page.getByText("More rules").click();
      await press(page, "Pin to compare");
      await check("pinned");
      await press(page, "Write");
      await check("the editor");
      for (const command of ["table --game 21", "collude --game bottom-dollar --against 1", "play --game nim", "bill --players 5", "--pile x"]) {
        await page.goto(addressFor(command));
        await page.waitForFunction((wanted) => document.title.includes(wanted), command);
        await check(command);
      }
    }, settings));
}
