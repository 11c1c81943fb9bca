// An open tab gets its player's games from sync, and reads only what else has changed.
import type { Page, Request } from "@playwright/test";
import { expect, heading, idOf, ready, test } from "./club";

const chess = { variant: "chess" };

/** Returns the list that gets the path of each later request, but for sync and the inbox. */
function recordReads(page: Page): string[] {
  const paths: string[] = [];
  page.on("request", (request) => {
    const path = new URL(request.url()).pathname;
    if (path.startsWith("/v1/") && !/^\/v1\/me\/(sync|notifications)/.test(path)) paths.push(path);
  });
  return paths;
}

/** Loads a page again, and waits until it waits for a change and has no other request under way. */
async function settled(page: Page) {
  const open = new Set<Request>();
  page.on("request", (request) => open.add(request));
  page.on("requestfinished", (request) => open.delete(request));
  page.on("requestfailed", (request) => open.delete(request));
  await page.reload();
  await expect(async () => {
    // The page starts its reads after it has next been drawn.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))));
    const addresses = [...open].map((request) => request.url()).filter((address) => !address.endsWith("/stream"));
    expect(addresses).toEqual([expect.stringContaining("wait=")]);
  }).toPass();
}

test("the front page needs no other request to show what sync brings", async ({ club }) => {
  const [first, second] = [await club.game(chess, ["e4"]), await club.game(chess, ["d4"], ["anna", "carl"])];
  const page = await club.open("/", "anna");
  await settled(page);
  await expect(page.getByText("Nothing waits for you just now.")).toBeVisible();
  const reads = recordReads(page);

  await club.move("bob", first, "e5");
  await expect(page).toHaveTitle(/^\(1\)/);
  await (await club.api("carl")).post("/v1/games/{id}/draw", { path: { id: idOf(second) }, body: { action: "offer" } });
  await expect(page).toHaveTitle(/^\(2\)/);
  await expect(heading(page, "Waiting for your opponents")).toBeHidden();
  expect(reads).toEqual([]);

  await (await club.api("bob")).post("/v1/games/{id}/resign", { path: { id: idOf(first) } });
  await expect(page).toHaveTitle(/^\(1\)/);
  await expect(page.getByText("None yet.")).toBeHidden();
  expect(reads).toEqual(["/v1/me/games", "/v1/me/games"]); // the challenges and the finished games

  await (await club.api("dora")).post("/v1/games", { body: { variant: "dam", opponent: "anna" } });
  await expect(page).toHaveTitle(/^\(2\)/);
});

test("a game's page reads its messages when one comes, and not when another game moves", async ({ club }) => {
  const [shown, other] = [await club.game(chess), await club.game(chess, ["d4"], ["anna", "carl"])];
  const page = await club.open(shown, "anna");
  await settled(page);
  await ready(page);
  const reads = recordReads(page);

  await club.move("carl", other, "d5");
  await expect(page).toHaveTitle(/^\(2\)/);
  await (await club.api("bob")).post("/v1/games/{id}/messages", { path: { id: idOf(shown) }, body: { text: "Good luck" } });
  await expect(page.getByText("Good luck").first()).toBeVisible();
  expect(reads).toEqual([`/v1${shown}/messages`]);
});

test("a page shows what its player does on another device", async ({ club }) => {
  const [shown, other] = [await club.game(chess), await club.game(chess, [], ["anna", "carl"])];
  const [page, anna, path] = [await club.open(shown, "anna"), await club.api("anna"), { id: idOf(shown) }];
  await settled(page);
  await expect(page).toHaveTitle(/^\(2\)/);
  await club.move("anna", other, "d4");
  await expect(page).toHaveTitle(/^\(1\)/);
  await anna.post("/v1/games/{id}/messages", { path, body: { text: "From my phone" } });
  await expect(page.getByText("From my phone")).toBeVisible();
  await anna.put("/v1/games/{id}/note", { path, body: { text: "Try the gambit" } });
  await expect(page.locator("[name=note]")).toHaveValue("Try the gambit");
});

test("an open challenge that comes back is shown without a reload", async ({ club }) => {
  const [anna, bob] = [await club.api("anna"), await club.api("bob")];
  const { id } = await anna.post("/v1/games", { body: { ...chess, side: "black" } });
  await bob.post("/v1/games/{id}/accept", { path: { id } });
  const page = await club.open("/", "anna");
  await settled(page);
  await expect(heading(page, "Your challenges")).toBeHidden();
  await bob.post("/v1/games/{id}/cancel", { path: { id } });
  await expect(heading(page, "Your challenges")).toBeVisible();
});

test("a game's page reads only the new moves, and all of them again after a takeback", async ({ club }) => {
  const game = await club.game(chess, ["e4", "e5", "Nf3"]);
  const page = await club.open(game, "anna");
  await settled(page);
  const moves = page.getByRole("list", { name: "Moves" }).getByRole("button");
  await expect(moves).toHaveText(["e4", "e5", "Nf3"]);
  const afters: (string | null)[] = [];
  page.on("request", (request) => request.url().includes("/moves?") && afters.push(new URL(request.url()).searchParams.get("after")));

  const { version } = await club.move("bob", game, "Nc6");
  await expect(moves).toHaveText(["e4", "e5", "Nf3", "Nc6"]);
  expect(afters).toEqual(["2"]);

  const path = { id: idOf(game) };
  const asked = await (await club.api("bob")).post("/v1/games/{id}/takeback", { path, body: { action: "offer", version } });
  await (await club.api("anna")).post("/v1/games/{id}/takeback", { path, body: { action: "accept", version: asked.version } });
  await club.move("bob", game, "d6");
  await expect(moves).toHaveText(["e4", "e5", "Nf3", "d6"]);
  expect(afters).toContain("0");
});
