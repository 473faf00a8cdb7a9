// What a reader comes for, on a desktop and on a phone, in each language.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FIVE, heading, open, pageOf, points, press, printedPages, run, withTab } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 360, height: 660 }, hasTouch: true, isMobile: true },
};
const WORDS = {
  en: {
    turn: "Turning point",
    draw: "draw",
    copied: "Copied",
    unjudged: "not judged",
    foul: "by a foul",
    rule: "renju",
  },
  ja: {
    turn: "分かれ目",
    draw: "満局",
    copied: "コピーしました",
    unjudged: "判定されません",
    foul: "禁手勝ち",
    rule: "連珠",
  },
  zh: {
    turn: "转折点",
    draw: "和棋",
    copied: "已复制",
    unjudged: "不作判定",
    foul: "因禁手获胜",
    rule: "连珠",
  },
};

const LOST = "a1 h8 a2 h9 a3 j10 a4 o15 a5";
/** @type {{move: number, point: string, instead: string[]}} */
const TURNING_POINT = JSON.parse(
  run("analyze --nodes 2000 --format json a.txt", { "a.txt": LOST }).stdout,
).turning_point;
const PLAYERS = ["Aoi", "Ben", "王明", "José", "Eve", "Fay"];
const TOURNAMENT = PLAYERS.flatMap((black) =>
  PLAYERS.flatMap((white) => (black === white ? [] : [[black, white]])),
)
  .map(([black, white], index) => {
    const game = index === 7 ? "Result: draw\n\nh8 h9 i9" : `\n${FIVE}`;
    return `Event: Spring Cup\nDate: 2024-05-${index < 10 ? "01" : "02"}\nBlack: ${black}\nWhite: ${white}\nRule: renju\n${game}`;
  })
  .join("\n---\n");
const LIBRARY = "h8 i9 j9 [label=A] (j9 g7) (j8 [label=B]) g8";
const COMMENTED = [..."acegikmo"]
  .flatMap((column) => [1, 3, 5, 7, 9].map((row) => `${column}${row} {On ${column}${row}.}`))
  .join(" ");
const WIN_BY_FOUL = `Rule: renju
Setup-Black: f8 i8 h9 h10 c3
Setup-White: d4 e5 f6 a15
First: white

g7`;
const WIN_BY_FOURS = `Event: ${"A problem with a long title. ".repeat(4)}
Setup-Black: h8 i8 j8 k9 k10
Setup-White: g8 a1 a3 a5 a7
Goal: vcf

k8 (l8? k8) l8 k11 k12 k7`;
const CLASS = {
  "a.toml": ["one", "two"]
    .map((name) => `[[task]]\nname = "${name}"\npoints = 2\nfile = "${name}.*"\nexpect = "black"\n`)
    .join(""),
  "in/ann/one.txt": "h8 a1 i8 (h9 h9) a3 j8 a5 k8 a7 l8",
  "in/ann/two.txt": `h8 i9 h8 j10 {${"A long line. ".repeat(20)}}`,
};

/** @param {string} lang */
const pagesIn = (lang) => ({
  review: pageOf(`analyze --nodes 2000 --lang ${lang}`, LOST),
  feedback: join(
    run(`grade a.toml in --feedback out --feedback-format html --lang ${lang}`, CLASS).folder,
    "out/ann.html",
  ),
  commented: pageOf(`convert --lang ${lang}`, COMMENTED),
  tournament: pageOf(`convert --lang ${lang}`, TOURNAMENT),
  library: pageOf(`convert --lang ${lang}`, LIBRARY),
  sheet: pageOf(
    `diagram --sheet --crop --lang ${lang}`,
    [WIN_BY_FOUL, ...Array(5).fill(WIN_BY_FOURS)].join("\n---\n"),
  ),
});

/**
 * Asserts that all of an element is in the window, with nothing over its middle.
 * @type {(page: Page, selector: string) => Promise<void>}
 */
async function assertInView(page, selector) {
  const isInView = await page.$eval(selector, (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isUncovered = element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
    return isUncovered && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
  });
  assert.ok(isInView, selector);
}

/**
 * Presses a point of the board whose origin is that of `layer`.
 * @type {(page: Page, layer: string, point: string) => Promise<void>}
 */
async function play(page, layer, point) {
  const { x, y } = await page.$eval(
    layer,
    (/** @type {SVGGraphicsElement} */ element, point) => {
      element.ownerSVGElement?.scrollIntoView({ block: "nearest" });
      const place = new DOMPoint(40 * (point.charCodeAt(0) - 97), -40 * (Number(point.slice(1)) - 1));
      return place.matrixTransform(element.getScreenCTM() ?? undefined).toJSON();
    },
    point,
  );
  await page.mouse.click(x, y);
}

/**
 * Each scenario opens on the page that it names.
 * @type {[string, keyof ReturnType<typeof pagesIn>, (page: Page, words: typeof WORDS.en) => Promise<void>][]}
 */
const SCENARIOS = [
  [
    "the turning point",
    "review",
    async (page, words) => {
      await assertInView(page, ".turn");
      const { move, point, instead } = TURNING_POINT;
      assert.match(
        await page.innerText(".turn"),
        RegExp(`${words.turn}.*${move}.*${point}\\n.*${instead.join(" ")}`),
      );
      assert.ok((await page.innerText(".turning")).startsWith(`${move}. ${point}`));
      assert.ok(await page.isVisible(".turned"));
      await page.click(".turn a:last-child");
      assert.equal((await points(page, ".stone")).split(" ")[move - 1], instead[0]);
      await page.click(".turn a:first-child");
      assert.ok((await heading(page)).includes(point));
      assert.equal(await points(page, ".better"), instead[0]);
    },
  ],
  [
    "feedback",
    "feedback",
    async (page) => {
      assert.equal(await points(page, ".refused"), "h9");
      await assertInView(page, ".open .failure");
      await page.click('#games a[href="#game-2"]');
      await page.waitForSelector('.refused[data-point="h8"]');
      await assertInView(page, ".open .failure");
      await assertInView(page, "#board");
      assert.ok(await page.$eval(".open .explanation", (text) => text.scrollWidth <= text.clientWidth));
    },
  ],
  [
    "a move or a comment changes the board in view",
    "commented",
    async (page) => {
      await page.getByRole("link", { name: "40. o9" }).click();
      await assertInView(page, "#board");
      await page.locator(".moves").getByText("On o5.").click();
      assert.match(await heading(page), /38.*o5/);
      await assertInView(page, "#board");
    },
  ],
  [
    "a phone on its side",
    "commented",
    async (page) => {
      await page.setViewportSize({ width: 660, height: 300 });
      await page.getByRole("link", { name: "40. o9" }).click();
      await assertInView(page, "#board");
      await assertInView(page, "#steps");
    },
  ],
  [
    "the cross table",
    "tournament",
    async (page) => {
      assert.equal(await page.locator("td a").count(), 60);
      await page.locator("tr", { hasText: "Ben" }).getByRole("link", { name: "½" }).click();
      await page.getByRole("heading", { name: "Ben – José" }).waitFor();
      await press(page, "ArrowRight");
      assert.equal(await points(page, ".stone"), "h8");
      await page.goBack();
      await page.waitForSelector("table");
    },
  ],
  [
    "search, keys and downloads",
    "tournament",
    async (page, words) => {
      const searches = { "jose 王明": 2, spring: 30, "2024-05-01": 10, [words.draw]: 1, d4: 1, nobody: 0 };
      for (const [search, count] of Object.entries(searches)) {
        await page.fill("#search", search);
        assert.equal(await page.locator("#list a:visible").count(), count, search);
      }
      await page.fill("#search", "aoi ben");
      await page.click("#list a:visible");
      await page.waitForSelector("#board");
      await press(page, "ArrowRight");
      assert.equal(await points(page, ".stone"), "h8");
      assert.equal(await page.getAttribute("#download", "download"), "game-1-Aoi-Ben.txt");
      await page.click("#next");
      await page.waitForSelector('#download[download="game-2-Aoi-王明.txt"]');
      await page.click('#games a[href="#games"]');
      await page.waitForSelector("#list");
    },
  ],
  [
    "labelled choices",
    "library",
    async (page) => {
      await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
      assert.deepEqual(await page.locator("#choices button").allInnerTexts(), ["g8", "g7"]);
      await press(page, "ArrowLeft");
      assert.deepEqual(await page.locator("#choices button").allInnerTexts(), ["j9", "j8"]);
      const drawn = await page.$$eval("#stones > :is(.clear, .choice, .label)", (all) =>
        all.map((one) => one.classList[0]),
      );
      assert.deepEqual([...new Set(drawn)], ["clear", "choice", "label"]);
      assert.ok(drawn.lastIndexOf("clear") < drawn.indexOf("choice"));
    },
  ],
  [
    "copying a link",
    "library",
    async (page, words) => {
      await press(page, "ArrowRight");
      await page.click("#link");
      await page.getByText(words.copied, { exact: true }).waitFor();
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^file:.*#move-1$/);
    },
  ],
  [
    "trying moves",
    "library",
    async (page, words) => {
      for (const point of ["h8", "c3", "c3", "d4", "e5"]) await play(page, "#grid", point);
      await press(page, "ArrowLeft");
      assert.equal(await points(page, ".stone.black"), "h8 d4");
      await page.click("#to-record");
      assert.equal(await points(page, ".stone"), "h8");
      await play(page, "#grid", "o15");
      assert.match(await page.innerText("#status"), RegExp(words.unjudged));
    },
  ],
  [
    "a sheet",
    "sheet",
    async (page, words) => {
      assert.match(await page.innerText(".instruction"), RegExp(words.rule));
      assert.match(await page.innerText(".task"), RegExp(words.rule));
      assert.match(await page.innerText("#answer-1"), RegExp(`${words.foul}.*h8`));
      const problem = ".problems figure:nth-of-type(2)";
      const verdicts = [];
      for (const point of ["l8", "k8", "k11", "k7"]) {
        await play(page, `${problem} .played`, point);
        verdicts.push(await page.getAttribute(`${problem} output`, "class"));
      }
      assert.deepEqual(verdicts, ["wrong", "right", "right", "solved"]);
      await page.click(`${problem} button`);
      await play(page, `${problem} .played`, "k8");
      assert.equal(await points(page, ".played circle"), "k8 l8");
      for (const paper of ["A4", "Letter"]) assert.equal(await printedPages(page, paper), 2, paper);
    },
  ],
];

for (const [lang, words] of Object.entries(WORDS)) {
  const pages = pagesIn(lang);
  for (const [device, options] of Object.entries(DEVICES)) {
    test(`${device}, ${lang}`, (t) =>
      withTab({ ...options, permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
        for (const [name, file, scenario] of SCENARIOS) {
          await t.test(name, async () => {
            await page.goto("about:blank");
            await page.setViewportSize(options.viewport);
            await open(page, pages[file]);
            await scenario(page, words);
            assert.equal(
              await page.evaluate(() => document.documentElement.scrollWidth),
              page.viewportSize()?.width,
            );
            const folder = process.env.SCREENSHOTS;
            if (folder) await page.screenshot({ path: join(folder, `${name}-${device}-${lang}.png`) });
          });
        }
      }));
  }

  test(`a picture takes Chinese names from an installed font, ${lang}`, () => {
    const [one, other] = ["王明", "李华"].map((name) => {
      const { folder, stderr } = run(`diagram a.txt --caption -o a.png --lang ${lang}`, {
        "a.txt": `Black: ${name}\nSize: 5\nc3`,
      });
      assert.equal(stderr, "");
      return readFileSync(join(folder, "a.png"));
    });
    // Boxes would look the same.
    assert.notDeepEqual(one, other);
  });
}
