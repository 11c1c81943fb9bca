// What cannot be undone is never chosen for a player, and is asked about by its name.
import { agree, button, type Club, expect, heading, idOf, question, test } from "./club";

test("a concession and a gift of time begin with no choice, and their questions say how much", async ({ club }) => {
  const game = await club.game({ variant: "backgammon", options: { match_length: 5 } });
  const [anna, bob] = [await club.open(game, "anna"), await club.open(game, "bob")];
  await anna.getByText("Resign, or give time").click();
  for (const [field, submit] of [
    ["More time for your opponent", "Give"],
    ["Give up this game as", "Offer"],
  ]) {
    await expect(anna.getByLabel(field)).toHaveValue("");
    await button(anna, submit).click();
    await expect(question(anna)).toBeHidden();
  }
  await anna.getByLabel("More time for your opponent").selectOption("12 hours");
  await button(anna, "Give").click();
  await agree(anna, "Give bob 12 hours more?", "Give bob 12 hours");
  await expect(anna.getByLabel("More time for your opponent")).toHaveValue("");

  await anna.getByLabel("Give up this game as").selectOption("Gammon · Points: 2");
  await button(anna, "Offer").click();
  await agree(anna, "it counts as: Gammon · Points: 2", "Offer to give up: Gammon · Points: 2");
  await button(bob, "Accept").click();
  await agree(bob, "It ends, and counts as: Gammon", "Accept the win: Gammon · Points: 2");
  await expect(bob.getByText("2 of 5")).toBeVisible();
  await button(anna, "Resign").click();
  await agree(anna, "Resign the whole match against bob?", "Resign the match");
  await expect(heading(anna, "You lost")).toBeVisible();
});

test("a question goes away with the button that asked it", async ({ club }) => {
  const game = await club.game({ variant: "chess" }, ["e4"]);
  const page = await club.open(game, "anna");
  await page.getByText("Draw, resign, and more").click();
  await button(page, "Abort").click();
  await expect(question(page)).toBeVisible();
  await club.move("bob", game, "e5");
  await expect(question(page)).toBeHidden();
  await button(page, "Resign").click();
  await agree(page, "Resign the game against bob?", "Resign the game");
  await expect(heading(page, "You lost")).toBeVisible();
});

test("a second click does not press a button whose words have changed under it", async ({ club }) => {
  await club.api("bob");
  await (await club.api("anna")).put("/v1/me/blocks/{username}", { path: { username: "bob" } });
  const page = await club.open("/players/bob", "anna");
  const click = (element: Element, at: number) => {
    const event = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: 1, clientY: 1 });
    return element.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: at }));
  };
  await button(page, "Unblock").evaluate(click, 0);
  expect(await button(page, "Block").evaluate(click, 300), "whether the click is let through").toBe(false);
  await button(page, "Block").evaluate(click, 600);
  await agree(page, "Block bob?", "Block bob");
  await expect(button(page, "Unblock")).toBeVisible();
});

test("nothing is done to a member until the director has chosen it, and confirmed it by name", async ({ club }) => {
  await club.appoint("dora");
  await club.api("erik");
  const page = await club.open("/director/members", "dora");
  await expect(page.getByLabel("What to do")).toHaveValue("");
  await page.getByLabel("Username").fill("erik");
  await page.getByLabel("Username").press("Enter");
  await expect(question(page)).toBeHidden();
  await page.getByLabel("What to do").selectOption("Make a director");
  await button(page, "Make a director").click();
  await agree(page, "Make erik a director?", "Make erik a director");
  await expect(button(page, "Dismiss")).toBeVisible();
});

/** Makes a tournament of the director's, which three others have joined. */
async function waitingCup(club: Club) {
  await club.appoint("dora");
  const dora = await club.api("dora");
  const { id } = await dora.post("/v1/tournaments", { body: { name: "Winter Cup", variant: "chess" } });
  for (const username of ["anna", "bob", "carl"]) await (await club.api(username)).post("/v1/tournaments/{id}/join", { path: { id } });
  return { dora, address: `/tournaments/${id}` };
}

test("a player who is removed from a tournament is named first, and is told why they cannot join again", async ({ club }) => {
  const { address } = await waitingCup(club);
  const [dora, bob] = [await club.open(address, "dora"), await club.open(address, "bob")];
  await dora.getByRole("listitem").filter({ hasText: "bob" }).getByRole("button").click();
  await agree(dora, "Remove bob from Winter Cup?", "Remove bob");
  await button(bob, "Join").click();
  await expect(bob.getByRole("alert")).toHaveText("You were taken out of this tournament, and need a new invitation to join.");
});

test("a removal that was meant for before the start does not resign a player's games", async ({ club }) => {
  const { dora, address } = await waitingCup(club);
  const path = { id: idOf(address) };
  const page = await club.open("/assets/icon.svg", "dora");
  await page.route(/sync|stream/, () => undefined); // so that the page does not hear of the start
  await page.goto(club.url + address);
  await page.getByRole("listitem").filter({ hasText: "bob" }).getByRole("button").click();
  await expect(question(page)).toBeVisible();
  await dora.post("/v1/tournaments/{id}/start", { path });
  await agree(page, "Remove bob", "Remove bob");
  await expect(heading(page, "Standings")).toBeVisible();
  expect((await dora.get("/v1/tournaments/{id}", { path })).withdrawn).toEqual([]);
});
