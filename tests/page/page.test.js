// Opens the pages that gomoku writes in headless Chromium. GOMOKU names the binary, and CHROMIUM the browser.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const root = fileURLToPath(new URL("../..", import.meta.url));
const gomoku = process.env.GOMOKU ?? join(root, "target/debug/gomoku");
const scratch = mkdtempSync(join(tmpdir(), "gomoku-page-"));
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

const MARKUP = "</script><img src=x onerror=alert(1)><!-- &amp;";
const FOUL = `Black: 王明 ${MARKUP}
White: Aoi
Rule: renju

1. f8  2. a1  3. i8  4. a3  5. h9  6. a5  7. h10  8. a7 {${MARKUP}} [text=k10:A] [triangle=f8]
9. h8 (9. g8 {Safe.} 10. h8 (10. e8 11. h8))
`;
const FIVE = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
let pages = 0;

/**
 * Writes a page, and runs `use` on it. The page may log no error, and ask for nothing but itself.
 * @param {{record: string, command?: string, hash?: string} & import("playwright-core").BrowserContextOptions} options
 * @param {(page: Page) => Promise<void>} use
 */
async function withPage({ record, command = "convert", hash = "", ...options }, use) {
  const output = join(scratch, `${++pages}.html`);
  writeFileSync(join(scratch, "game.txt"), record);
  const run = spawnSync(gomoku, [...command.split(" "), "game.txt", "-o", output], { cwd: scratch });
  assert.ok(run.status === 0 || run.status === 1, String(run.error ?? run.stderr));
  const page = await browser.newPage(options);
  const url = pathToFileURL(output).href;
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  await page.goto(url + hash);
  try {
    await use(page);
  } finally {
    await page.close();
    assert.deepEqual(faults, []);
  }
}

/** @type {(page: Page) => Promise<string>} */
const heading = (page) => page.locator("#status h2").innerText();

/** @type {(page: Page, selector: string) => Promise<string>} */
const points = (page, selector) =>
  page.$$eval(selector, (marks) => marks.map((mark) => mark.getAttribute("data-point")).join(" "));

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the keys step through a foul and a variation", () =>
  withPage({ record: FOUL }, async (page) => {
    await press(page, "End");
    assert.match(await page.innerText("#status"), /Move 9: Black h8.*h8 is forbidden: 3-3.*White wins/s);
    await press(page, "ArrowDown");
    assert.match(await page.innerText("#status"), /Move 9: Black g8\s+Safe\./);
    await press(page, "ArrowRight", "ArrowDown", "ArrowRight");
    assert.equal(await points(page, ".stone"), "f8 a1 i8 a3 h9 a5 h10 a7 g8 e8 h8");
    await page.waitForURL(/#move-11-variation-2$/);
    await page.reload();
    assert.equal(await heading(page), "Move 11: Black h8");
    await press(page, "m");
    assert.equal(await heading(page), "Move 8: White a7");
  }));

test("pointing at a forbidden point gives the ruling, and so does its button", () =>
  withPage({ record: FOUL, hash: "#move-8" }, async (page) => {
    await page.locator('.target[data-point="h8"]').last().hover();
    assert.match(await page.innerText("#ruling"), /^h8 is forbidden: 3-3 \(double-three\)\n +three /);
    assert.deepEqual((await points(page, ".evidence")).split(" ").sort(), ["f8", "h10", "h8", "h9", "i8"]);
    await page.mouse.move(0, 0);
    await press(page, "ArrowLeft", "ArrowRight");
    assert.equal(await page.innerText("#ruling"), "");
    await page.locator("#forbidden button").press("Enter");
    assert.match(await page.innerText("#ruling"), /^h8 is forbidden/);
    assert.match(String(await page.getAttribute("#board", "aria-label")), /White: a1, a3, a5, a7\..*A k10/);
  }));

test("a record's text stays text, and the record can be downloaded", () =>
  withPage({ record: FOUL, hash: "#move-8" }, async (page) => {
    assert.equal(await page.title(), `王明 ${MARKUP} – Aoi`);
    assert.equal(await page.innerText("#status .comment"), MARKUP);
    assert.equal(await page.locator("img").count(), 0);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    const saved = readFileSync(await download.path(), "utf8");
    assert.equal(saved, execFileSync(gomoku, ["fmt"], { input: FOUL, encoding: "utf8" }));
  }));

test("buttons, the list, the wheel and autoplay all step", () =>
  withPage({ record: FIVE }, async (page) => {
    await page.click("#forward");
    await page.click("#numbers");
    assert.equal(await page.textContent("#stones text"), "1");
    await page.getByRole("link", { name: "6. a5" }).click();
    await page.hover("#board");
    await page.mouse.wheel(0, 100);
    await page.getByText("Move 7: Black k8").waitFor();
    await page.click("#autoplay");
    await page.getByText("Move 9: Black l8").waitFor();
    assert.equal(await points(page, ".winning"), "h8 i8 j8 k8 l8");
    assert.equal(await page.getAttribute("#autoplay", "aria-pressed"), "false");
  }));

test("a phone needs no sideways scrolling, and a swipe steps", () =>
  withPage(
    { record: FOUL, viewport: { width: 340, height: 700 }, hasTouch: true, isMobile: true },
    async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
      const { y = 0 } = (await page.locator("#board").boundingBox()) ?? {};
      const touch = await page.context().newCDPSession(page);
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: 250, y: y + 50 }],
      });
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x: 100, y: y + 50 }],
      });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.getByText("Move 1: Black f8").waitFor();
    },
  ));

test("several games have a list, and a link names its game", () =>
  withPage({ record: `${FIVE}\n---\n${FOUL}`, hash: "#game-2-move-3" }, async (page) => {
    assert.equal(await points(page, ".stone"), "f8 a1 i8");
    await page.selectOption("#game", { index: 0 });
    await page.click("#last");
    assert.equal(await heading(page), "Move 9: Black l8");
    await page.waitForURL(/#game-1-move-9$/);
  }));

test("an illegal move places no stone, and is explained", () =>
  withPage({ record: "h8 i9 h8 j10", hash: "#move-3" }, async (page) => {
    assert.equal(await points(page, ".stone"), "h8 i9");
    assert.match(await page.innerText("#status .fault"), /h8 was taken at move 1/);
  }));

test("a reviewed game has a graph that can be clicked", () =>
  withPage({ record: FIVE, command: "analyze --nodes 500" }, async (page) => {
    const { width = 0 } = (await page.locator("#graph").boundingBox()) ?? {};
    await page.click("#graph", { position: { x: width - 5, y: 10 } });
    assert.match(await heading(page), /Move 9: Black l8\s+Black 100%/);
  }));

/** @param {Page} page */
async function showsOnlyTheDiagramAndComments(page) {
  assert.ok(await page.isVisible(".diagram svg"));
  assert.ok(await page.locator(".moves").getByText("Safe.").isVisible());
  assert.equal(await page.locator("button:visible, #board:visible").count(), 0);
}

test("without scripts there are the diagram and the comments", () =>
  withPage({ record: FOUL, javaScriptEnabled: false }, showsOnlyTheDiagramAndComments));

test("printed, there are the diagram and the comments", () =>
  withPage({ record: FOUL }, async (page) => {
    assert.ok(await page.isHidden(".diagram svg"));
    await page.emulateMedia({ media: "print" });
    await showsOnlyTheDiagramAndComments(page);
  }));

test("a sheet prints its answers on a page of their own", () =>
  withPage({ record: `${FIVE}\n---\n${FIVE}`, command: "diagram --sheet --at 6" }, async (page) => {
    const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 2);
    assert.doesNotMatch(await page.innerText(".problems"), /k8/);
    assert.match(await page.innerText(".answers"), /1\.\sk8/);
  }));
