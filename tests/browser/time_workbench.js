// For bench/run: how soon the workbench answers when it is opened, and after a change of rules.
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const median = (times) => times.sort((one, other) => one - other)[Math.floor(times.length / 2)].toFixed(0);
const openings = [];
const changes = [];
for (let run = 0; run < 5; ++run) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage();
  await page.addInitScript(() => {
    const isAnswered = () => document.querySelector('#answers[aria-busy="false"]');
    window.answered = () => new Promise((resolve) => {
      new MutationObserver(() => isAnswered() && requestAnimationFrame(() => resolve(performance.now())))
        .observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
    });
    window.opened = window.answered();
  });
  await page.goto(pathToFileURL(process.env.WORKBENCH).href);
  openings.push(await page.evaluate(() => window.opened));
  for (const [id, value] of [["pile", "21"], ["takes", "1,3,4"], ["players", "4"], ["payoff", "last-wins"]]) {
    await page.waitForTimeout(400);
    changes.push(await page.evaluate(async ([key, text]) => {
      const [started, answered] = [performance.now(), window.answered()];
      Object.assign(document.getElementById(`plain-${key}`), { value: text }).dispatchEvent(new Event("input"));
      return (await answered) - started;
    }, [id, value]));
  }
  await browser.close();
}
console.log("| work | median | slowest |\n| --- | ---: | ---: |");
for (const [work, times] of Object.entries({ "from opening to the first verdict and grid": openings, "a small change of rules": changes })) {
  console.log(`| ${work} | ${median(times)} ms | ${Math.max(...times).toFixed(0)} ms |`);
}
