// An act says what it will cost before it is done.
import { agree, button, expect, heading, question, tap, test } from "./club";

test("resigning at backgammon names the points, and the cheaper way", async ({ club }) => {
  const position = "XGID=-b----E-C---eE---c-e----B-:1:1:1:00:0:0:0:0:10";
  const page = await club.open(await club.game({ variant: "backgammon", position }), "anna");
  await page.getByLabel("Type a move").fill("31: 8/5 6/5");
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toHaveText("Roll the dice first.");
  await page.getByText("Resign, or give time").click();
  await button(page, "Resign").click();
  await agree(page, /Points: 6\. You can instead offer to give it up as a single game\. Points: 2\./, "Resign the game");
  await expect(page.getByText("Resignation · Points: 6")).toBeVisible();
});

test("a takeback names the moves that go, to both players, and on a small phone too", async ({ club }) => {
  const game = await club.game({ variant: "chess" }, ["e4", "e5", "Bc4", "Nf6"]);
  const [anna, bob] = [await club.open(game, "anna"), await club.open(game, "bob")];
  for (const page of [anna, bob]) await page.setViewportSize({ width: 360, height: 560 });
  await tap(anna, "g1", "f3");
  const [board, bar] = [await anna.locator(".board").boundingBox(), await anna.locator(".turn").boundingBox()];
  expect(board!.y + board!.height, "the bar that sends a move leaves the first rank free").toBeLessThanOrEqual(bar!.y);
  await button(anna, "Undo").click();

  await anna.getByText("Draw, resign, and more").click();
  await button(anna, "Ask for a takeback").click();
  await agree(anna, "Ask bob to take back Bc4, Nf6?", "Ask for a takeback");
  await expect(bob.getByText("anna asks to take back Bc4, Nf6.")).toBeVisible();
  await expect(button(bob, "Accept")).toBeInViewport({ ratio: 1 });
  await button(bob, "Accept").click();
  await agree(bob, "Take back Bc4, Nf6?", "Take back Bc4, Nf6");
  await expect(anna.locator(".moves button")).toHaveText(["e4", "e5"]);
});

test("a vacation names the days that fit, and what is then left of both years", async ({ club }) => {
  const page = await club.open("/settings/vacation", "anna");
  const year = new Date().getUTCFullYear() + 1;
  await page.getByLabel("From", { exact: true }).fill(`${year}-06-01T10:00`);
  await page.getByLabel("Until", { exact: true }).fill(`${year}-07-21T10:00`);
  await button(page, "Book the vacation").click();
  await expect(question(page)).toContainText("You then have 30 days left this year, and 0 days next year.");
  expect((await (await club.api("anna")).get("/v1/me/vacation")).planned).toEqual([]);
  await agree(page, "has room for only 30 days", `Book until 1 Jul ${year}, 10:00`);
  await expect(page.getByText("Vacation left next year: 0 days")).toBeVisible();
});

test("a move that was to offer a draw does not decline the one that comes meanwhile, unasked", async ({ club }) => {
  const game = await club.game({ variant: "chess" });
  const page = await club.open(game, "anna");
  await tap(page, "e2", "e4");
  await page.getByLabel("Offer a draw with this move").check();
  await club.act("bob", game, "draw", "offer");
  await expect(page.getByText("A move declines the offer.")).toBeVisible();
  await button(page, "Send e4").click();
  await agree(page, "bob has just offered a draw.", "Decline and move");
  await expect(heading(page, "bob to move")).toBeVisible();
  await expect(page.getByText("You have offered a draw.")).toHaveCount(0);
});

test("a director is asked before a dismissal, and a reset link goes with the next act", async ({ club }) => {
  for (const username of ["dora", "erik"]) await club.appoint(username);
  await club.api("anna");
  const page = await club.open("/director/members", "dora");
  await page.getByLabel("Username").fill("@anna");
  await page.getByLabel("What to do").selectOption("Reset the password");
  await button(page, "Reset the password").click();
  await question(page).getByRole("button", { name: "Reset" }).click();
  await expect(page.getByLabel("this link")).toBeVisible();
  await button(page, "Dismiss").click();
  await agree(page, "Dismiss erik as a director?", "Dismiss erik");
  await expect(button(page, "Dismiss")).toHaveCount(0);
  await expect(page.getByLabel("this link")).toHaveCount(0);
});
