import { button, expect, heading, place, ready, send, tap, test } from "./club";

test("a challenge hides its pieces until the start is drawn, or names the start by its number", async ({ club }) => {
  const page = await club.open("/new", "anna");
  await page.getByLabel("Game", { exact: true }).selectOption("chess960");
  await button(page, "Create the game").click();
  await expect(page.getByText("Drawn by lot when a game begins")).toBeVisible();
  await expect(page.locator(".board use")).toHaveCount(16);

  await page.goto(`${club.url}/new`);
  await page.getByLabel("Game", { exact: true }).selectOption("chess960");
  await page.getByLabel("Number of the starting position").fill("0");
  await button(page, "Create the game").click();
  await expect(page.getByText("Number 0", { exact: true })).toBeVisible();
  await expect(page.locator(".board use")).toHaveCount(32);
});

test("the king castles by a tap or a drag onto the rook, also when it stays, and a step beside it is a plain move", async ({ club }) => {
  const game = await club.game({ variant: "chess960", position: "rk5r/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w KQkq - 0 1" });
  const anna = await club.open(game, "anna");
  await ready(anna);
  await place(anna, "g1").dragTo(place(anna, "c1"));
  await expect(button(anna, "Send O-O-O")).toBeVisible();
  await anna.reload();
  await tap(anna, "g1", "h1");
  await send(anna);
  await expect(place(anna, "g1")).toHaveAccessibleName("g1, White king");
  await expect(place(anna, "f1")).toHaveAccessibleName("f1, White rook");

  const bob = await club.open(game, "bob");
  await tap(bob, "b8", "c8");
  await expect(button(bob, "Send Kc8")).toBeVisible();
  await bob.reload();
  await ready(bob);
  await place(bob, "b8").dragTo(place(bob, "a8"));
  await send(bob);
  await expect(heading(bob, "anna to move")).toBeVisible();
  await expect(place(bob, "c8")).toHaveAccessibleName("c8, Black king");
  await expect(place(bob, "d8")).toHaveAccessibleName("d8, Black rook");
});
