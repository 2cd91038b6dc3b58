// Opens the workbench from disk in Chromium, and uses it as a reader would.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { withAddress } from "./pages.js";

export const WORKBENCH = pathToFileURL(process.env.WORKBENCH).href;

export function answered(page) {
  return page.locator('#answers[aria-busy="false"]').waitFor({ state: "attached" });
}

export function addressFor(command, files = {}) {
  const carried = Object.entries(files).map(([name, text]) => `&${encodeURIComponent(name)}=${encodeURIComponent(text)}`);
  return `${WORKBENCH}#${encodeURIComponent(command)}${carried.join("")}`;
}

export function withBench(address, use, settings) {
  return withAddress(address, (page) => answered(page).then(() => use(page)), settings);
}

export function shows(page, selector, text) {
  return page.locator(selector, { hasText: text }).first().waitFor();
}

export async function downloaded(page, name) {
  await page.getByRole("button", { name: "Share" }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name, exact: true }).click()]);
  await page.keyboard.press("Escape");
  return readFileSync(await download.path(), "utf8");
}
