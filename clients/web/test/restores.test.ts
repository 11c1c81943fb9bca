// A server that is restored from a backup says so, and its dice can still be checked.
import type { Page } from "@playwright/test";
import type { Schemas } from "turnpost";
import { button, type Club, expect, heading, idOf, signUp, test } from "./club";

const check = async (page: Page, verdict: string | RegExp) => {
  await button(page, "Check the dice").click();
  await expect(page.getByText(verdict)).toBeVisible();
};

async function playOn(club: Club, game: string, plies: number) {
  const read = async () => (await club.api("anna")).get("/v1/games/{id}", { path: { id: idOf(game) } });
  for (let ply = 0; ply < plies; ply++) {
    const { turn, legal_moves } = await read();
    await club.move(turn === "white" ? "anna" : "bob", game, legal_moves![0].move);
  }
  return (await read()).dice!;
}

/** Plays a game across a restore, with Anna's browser open on it from before. It returns how many rolls the backup had. */
async function restoredGame(club: Club) {
  const game = await club.game({ variant: "backgammon", options: { cube: false } });
  const page = await club.open(game, "anna");
  await expect(page.getByText("Are the dice fair?")).toBeVisible();
  const { rolls } = await playOn(club, game, 3);
  const restore = club.backUp();
  await playOn(club, game, 2);
  await restore();
  await playOn(club, game, 6);
  await (await club.api("bob")).post("/v1/games/{id}/resign", { path: { id: idOf(game) } });
  await page.goto(`${club.url}/login`);
  await signUp(page, "anna", "Log in");
  await expect(heading(page, "My games")).toBeVisible();
  return { game, page, count: rolls.length };
}

test("a player is told of a restore, and the dice check out on both sides of it", async ({ club }) => {
  const { game, page, count } = await restoredGame(club);
  await expect(page.getByText(/The server was restored from a backup of \d+ \w+ 20\d\d, .*Moves after that are lost/)).toBeInViewport();
  await page.goto(club.url + game);
  await expect(page.getByText(`The server was restored or the game reopened after roll ${count}.`)).toBeVisible();
  await check(page, /Every roll is right.*saw one of these fingerprints/);
});

test("the check of the dice catches a false account of a restore", async ({ club }) => {
  const { game, page } = await restoredGame(club);
  const lies: [(dice: Schemas["Dice"]) => unknown, string][] = [
    [(dice) => Object.assign(dice.earlier_seeds[0], { seed: dice.seed }), "not the one that it promised"],
    [(dice) => Object.assign(dice.earlier_seeds[0], { seed: dice.seed, commitment: dice.commitment }), "not the one that it promised"],
    [(dice) => Object.assign(dice.earlier_seeds[0], { roll_count: dice.rolls.length }), "a roll does not follow"],
    [(dice) => dice.earlier_seeds.push({ ...dice.earlier_seeds[0], roll_count: 0 }), "a roll does not follow"],
  ];
  for (const [lie, verdict] of lies) {
    const json = await (await club.api("anna")).get("/v1/games/{id}", { path: { id: idOf(game) } });
    lie(json.dice!);
    await page.route(`**/v1${game}`, (route) => route.fulfill({ json }));
    await page.goto(club.url + game);
    await check(page, verdict);
  }
});

test("a challenge that is accepted again after a restore gets new entropy", async ({ club }) => {
  await club.api("bob");
  const { id } = await (await club.api("anna")).post("/v1/games", { body: { variant: "backgammon", opponent: "bob" } });
  const restore = club.backUp();
  const page = await club.open(`/games/${id}`, "bob");
  const accept = async () => {
    await button(page, "Accept and play").click();
    await expect(page.getByText("Are the dice fair?")).toBeVisible();
    return (await (await club.api("anna")).get("/v1/games/{id}", { path: { id } })).dice!.entropy;
  };
  const first = await accept();
  await restore();
  await page.reload();
  await signUp(page, "bob", "Log in");
  expect(await accept()).not.toBe(first);
  await (await club.api("anna")).post("/v1/games/{id}/resign", { path: { id } });
  await expect(page.getByText("restored or the game reopened before the first roll")).toBeVisible();
  await check(page, "Every roll is right");
});
