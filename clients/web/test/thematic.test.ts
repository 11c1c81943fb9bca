import { button, expect, test } from "./club";

test("an organizer sets an opening and a range of ratings, and a player outside it is told why they cannot join", async ({ club }) => {
  const page = await club.open("/tournaments/new", "anna");
  await page.getByLabel("Name", { exact: true }).fill("King's Gambit");
  await page.getByLabel("Rated").check();
  await page.getByText("More choices").click();
  await page.getByLabel("Opening (optional)").fill("1.e4 e5 2. f4");
  await page.getByLabel("Lowest rating").fill("1800");
  await button(page, "Create the tournament").click();
  await expect(page.getByRole("alert")).toContainText("both sides");
  await page.locator('[name="format"][value="double_round_robin"]').check({ force: true });
  await button(page, "Create the tournament").click();
  await expect(page.getByText("e4, e5, f4")).toBeVisible();
  await expect(page.getByText("1800 – …")).toBeVisible();
  await button(page, "Join").click();
  await expect(page.getByRole("alert")).toContainText("outside the range");
});
