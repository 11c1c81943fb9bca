// Visits every page in both themes. With SCREENSHOTS set to a folder, it also saves a picture of each.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page, Request } from "@playwright/test";
import type axe from "axe-core";
import { button, type Club, consentPage, expect, idOf, inDays, tap, test } from "./club";

const members = { anna: "Anna Holm", bob: "Bob", soren: "Søren Ågård-Kristiansen", ziga: "Žiga Novak", mette: "Mette" };

type Visit = [name: string, path: string, username?: string, prepare?: (page: Page) => Promise<unknown>];

/** The minified axe is less than half the size of `axe.source`, and every page has to load it. */
const axeScript = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

function unfold(page: Page) {
  return page.locator("details").evaluateAll((all: HTMLDetailsElement[]) => {
    for (const one of all) one.open = true;
  });
}

async function askToResign(page: Page) {
  await unfold(page);
  await button(page, "Resign").click();
}

async function chooseToGiveTime(page: Page) {
  await unfold(page);
  await page.getByRole("radio", { name: "Give time" }).check();
}

/** Returns a function that waits until the page has no request under way but its streams and long polls. */
function watchRequests(page: Page): () => Promise<void> {
  const pending = new Set<Request>();
  page.on("request", (request) => {
    if (!/stream|wait=/.test(request.url())) pending.add(request);
  });
  page.on("requestfinished", (request) => pending.delete(request));
  page.on("requestfailed", (request) => pending.delete(request));
  async function pendingAfterTwoFrames() {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return pending.size;
  }
  return () => expect.poll(pendingAfterTwoFrames, { intervals: [20] }).toBe(0);
}

async function populate(club: Club): Promise<Visit[]> {
  for (const [username, name] of Object.entries(members)) await club.api(username, name);
  for (const username of ["anna", "dora"]) await club.appoint(username);
  const [anna, bob, dora] = [await club.api("anna"), await club.api("bob"), await club.api("dora")];
  const resign = async (username: string, id: string) => (await club.api(username)).post("/v1/games/{id}/resign", { path: { id } });
  let finished = "";
  for (let n = 0; n < 16; n++) {
    finished = await club.game({ variant: "chess", rated: true }, ["e4", "e5"]);
    await resign(n % 3 ? "bob" : "anna", idOf(finished));
  }
  await resign("mette", idOf(await club.game({ variant: "chess", rated: true }, ["e4", "e5"], ["ziga", "mette"])));

  const chess = await club.game({ variant: "chess", rated: true }, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6".split(" "), [
    "anna",
    "soren",
  ]);
  await (
    await club.api("soren")
  ).post("/v1/games/{id}/messages", { path: { id: idOf(chess) }, body: { text: "The Spanish again! Good luck." } });
  await anna.post("/v1/games/{id}/messages", { path: { id: idOf(chess) }, body: { text: "I never learn. You too." } });
  const dam = await club.game({ variant: "dam" }, ["c3-d4", "f6-e5", "a3-b4"], ["mette", "anna"]);
  const huffed = await club.game({ variant: "dam" }, ["c3-d4", "f6-e5", "a3-b4", "huff:d4", "e5-f4"], ["anna", "ziga"]);
  await club.act("ziga", huffed, "draw", "offer");
  await (await club.api("ziga")).put("/v1/me/vacation", { body: { until: inDays(3) } });
  const match = await club.game({ variant: "backgammon", position: "XGID=-A----------------------a-:0:0:1:21:0:0:0:3:10" }, ["1/off"]);
  const promotion = await club.game({ variant: "chess", position: "8/1P2k3/8/8/8/8/5r2/6K1 w - - 0 1" });
  const international = await club.game({ variant: "international" }, ["32-28"], ["anna", "ziga"]);
  const backgammon = await club.game({
    variant: "backgammon",
    options: { cube: true },
    position: "XGID=aa-BBBC-B---bC---b-eab---A:1:1:1:53:2:1:0:7:10",
  });
  const link = await bob.post("/v1/games", { body: { variant: "dam", visibility: "private" } });
  await bob.post("/v1/games", { body: { variant: "backgammon", rated: true, rating_range: { min: 1400 } } });
  await anna.put("/v1/games/{id}/conditionals", { path: { id: idOf(international) }, body: { lines: [["18-23", "33-29"]] } });

  const cups: Record<string, string> = {};
  for (const [name, format] of [
    ["Club Championship", "round_robin"],
    ["Winter Cup", "knockout"],
    ["Spring Open", "double_round_robin"],
  ] as const) {
    const { id } = await anna.post("/v1/tournaments", {
      body: { name, format, variant: "chess", description: "For all members. Three days a move." },
    });
    for (const username of Object.keys(members)) await (await club.api(username)).post("/v1/tournaments/{id}/join", { path: { id } });
    cups[format] = `/tournaments/${id}`;
    if (format === "double_round_robin") continue;
    await anna.post("/v1/tournaments/{id}/start", { path: { id } });
    for (const [n, game] of (await anna.get("/v1/games", { query: { tournament: id } })).data.slice(0, 8).entries()) {
      if (n % 4 !== 3) {
        await dora.post("/v1/games/{id}/ruling", {
          path: { id: game.id },
          body: { action: "adjudicate", winner: (["white", "draw", "black"] as const)[n % 4], reason: "Agreed over the board" },
        });
      }
    }
  }
  const unfinished = await anna.post("/v1/tournaments", { body: { name: "Summer League", variant: "dam" } });
  for (const username of ["bob", "soren", "mette"]) {
    await (await club.api(username)).post("/v1/tournaments/{id}/join", { path: { id: unfinished.id } });
  }
  await anna.post("/v1/tournaments/{id}/start", { path: { id: unfinished.id } });
  await bob.post("/v1/tournaments/{id}/withdraw", { path: { id: unfinished.id } });
  for (const first of [20, 40]) await anna.put("/v1/me/vacation", { body: { from: inDays(first), until: inDays(first + 3) } });
  await anna.patch("/v1/me", { body: { bio: "Treasurer. I play anything, slowly." } });
  await anna.post("/v1/me/webhooks", { body: { url: "http://127.0.0.1:1/turnpost", types: ["flag_fell"] } });
  const logo = readFileSync("static/icon-192.png", "base64");
  const about = "We have played since 1921.\n\nWrite to mailto:board@example.org, or see https://example.org/club.";
  await anna.patch("/v1/club", { body: { name: "Aarhus og Omegns Korrespondanceskakklub", logo, about, privacy: about } });
  await dora.post("/v1/club/announcements", { body: { text: about } });
  await anna.post("/v1/tournaments/{id}/announcements", { path: { id: unfinished.id }, body: { text: "Bob has left us." } });
  await club.api("erik");
  await anna.put("/v1/club/registration", { body: { registration: "invitation" } });
  await anna.post("/v1/club/invitations");
  return [
    ["welcome", "/"],
    ["login", "/login"],
    ["about", "/about"],
    ["announcements", "/announcements", "anna"],
    ["director-club", "/director/club", "anna"],
    ["invitation", `/games/${link.id}`],
    ["watch", "/watch"],
    ["watching", backgammon],
    ["missing", "/games/none"],
    ["rules-chess", "/rules/chess"],
    ["rules-dam", "/rules/dam"],
    ["rules-backgammon", "/rules/backgammon"],
    ["first-minute", "/", "erik"],
    ["challenge", `/games/${link.id}`, "bob"],
    ["home", "/", "anna"],
    ["new-game", "/new", "anna", unfold],
    ["chess", chess, "anna", (page) => tap(page, "f3")],
    ["promotion", promotion, "anna", (page) => tap(page, "b7", "b8")],
    ["dam", dam, "anna"],
    ["huffed", huffed, "anna"],
    ["match", match, "bob"],
    ["international", international, "anna", unfold],
    ["backgammon", backgammon, "anna", (page) => tap(page, "20", "13")],
    ["question", dam, "anna", askToResign],
    ["ruling", chess, "dora", chooseToGiveTime],
    ["finished", finished, "anna"],
    ["analysis", `${international}/analysis`, "anna"],
    ["players", "/players", "anna"],
    ["profile", "/players/anna", "anna"],
    ["leaderboard", "/leaderboards/chess", "anna"],
    ["tournaments", "/tournaments", "anna"],
    ["new-tournament", "/tournaments/new", "anna", unfold],
    ["crosstable", cups.round_robin, "anna"],
    ["uncounted", `/tournaments/${unfinished.id}`, "anna"],
    ["bracket", cups.knockout, "anna"],
    ["entry", cups.double_round_robin, "anna"],
    ...["", "vacation", "mail", "account", "tokens", "webhooks"].map((part): Visit => [
      `settings-${part}`,
      `/settings/${part}`,
      "anna",
      unfold,
    ]),
    ["director", "/director", "anna"],
    ["consent", consentPage({ redirect_uri: "https://app.example.org/back", scope: "all" }), "anna"],
    ["device", "/device", "anna"],
  ];
}

// Nothing is sent to either: no one has an address, and no flag falls.
test.use({ flags: ["--public-url", "http://127.0.0.1", "--smtp-url", "smtp://127.0.0.1:1", "--webhooks-allow-private"] });

test("no page has a serious fault by axe, or is wider than its screen", async ({ club }, { project }) => {
  test.slow();
  const browsers = new Map<string | undefined, Page>();
  for (const [name, path, username, prepare] of await populate(club)) {
    const page = browsers.get(username) ?? (await club.open("/assets/icon.svg", username));
    browsers.set(username, page);
    const settled = watchRequests(page);
    await page.goto(club.url + path);
    await expect(page.locator("h1")).not.toHaveText("Loading…");
    await expect(page.locator(".loading")).toHaveCount(0);
    await settled();
    await prepare?.(page);
    await settled();
    await page.evaluate(axeScript);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      if (process.env.SCREENSHOTS) {
        await page.screenshot({
          path: `${process.env.SCREENSHOTS}/${project.name}-${colorScheme}-${name}.png`,
          fullPage: true,
          caret: "initial",
        });
      }
      const { violations } = await page.evaluate(() =>
        (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"], preload: false }),
      );
      const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
      expect.soft(faults, `${name} in ${colorScheme}`).toEqual([]);
    }
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `the width of ${name}`).toBe(project.use.viewport!.width);
  }
});
