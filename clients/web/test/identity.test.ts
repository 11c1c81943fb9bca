// A club gets its own name, logo and pages, and writes to its members.
import { agree, button, expect, heading, idOf, test } from "./club";

test("a director names the club, and a visitor finds its logo and its pages", async ({ club }) => {
  const name = 'Århus "Skak" <b>';
  await club.api("dora");
  await club.appoint("dora");
  const page = await club.open("/director/club", "dora");
  await page.getByLabel("The club's name").fill(name);
  await page.getByLabel("Privacy").fill("See (https://example.org/a_(b)), or mailto:board@example.org.\n\n<i>javascript:alert(1)</i>");
  await page.locator('[name="logo"]').setInputFiles("static/icon.svg");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("Use a PNG");
  await page.locator('[name="logo"]').setInputFiles("static/icon-512.png");
  await button(page, "Save").click();
  await expect(page).toHaveTitle(`Director · ${name}`);

  const visitor = await club.open("/");
  await expect(heading(visitor, name)).toBeVisible();
  await expect(visitor.locator(".brand img")).toHaveJSProperty("naturalWidth", 256);
  await expect(visitor.getByRole("link", { name: "About the club" })).toHaveCount(0);
  await visitor.getByRole("link", { name: "How the club handles your data" }).click();
  await expect(visitor.locator("main .text")).toHaveText([/^See/, "<i>javascript:alert(1)</i>"]);
  const links = await visitor.locator("main a").evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
  expect(links).toEqual(["https://example.org/a_(b)", "mailto:board@example.org"]);

  await button(page, "Remove the logo").click();
  await expect(page.locator(".brand img")).toHaveAttribute("src", "/assets/icon.svg");
  await page.getByLabel("The club's name").fill("");
  await button(page, "Save").click();
  await expect(page).toHaveTitle("Director · turnpost");
  await expect(page.locator(".brand img")).toHaveAttribute("src", "/assets/icon.svg");
});

test("a phone has room for a long name, the director's link and every tab", async ({ club }) => {
  await club.appoint("dora");
  await (await club.api("dora")).patch("/v1/club", { body: { name: "Ærøskøbing og Omegns Korrespondanceskakklub af 1923" } });
  const dora = await club.open("/director", "dora");
  await dora.setViewportSize({ width: 375, height: 700 });
  await dora.getByLabel("Language").selectOption("da");
  await expect(heading(dora, "Turneringsleder")).toBeVisible();
  await dora.evaluate(() => scrollTo(0, 0));
  const links = await dora.locator("header .corner, .tabs a").all();
  expect(links).toHaveLength(9);
  for (const link of links) await expect(link).toBeInViewport({ ratio: 0.99 });
  expect((await dora.locator(".brand bdi").boundingBox())!.width).toBeGreaterThan(150);
});

test("an announcement reaches an open page, can be read again, and can be removed", async ({ club }) => {
  const cup = await club.tournament({ format: "round_robin" }, ["anna", "bob"]);
  await club.appoint("dora");
  const anna = await club.open("/", "anna");
  const dora = await club.open("/announcements", "dora");
  await dora.getByLabel("New announcement").fill("The meeting is on Friday.");
  await button(dora, "Send").click();
  await agree(dora, "every member", "Send the announcement");
  await anna.getByRole("link", { name: /Announcement from dora.*Friday/ }).click();
  await expect(anna.locator("main .text")).toHaveText("The meeting is on Friday.");

  await button(dora, "Remove").click();
  await agree(dora, "Remove this announcement", "Remove the announcement");
  await expect(dora.getByText("None yet.")).toBeVisible();

  await anna.goto(club.url + cup);
  await expect(heading(anna, "Announcements")).toBeVisible();
  await (await club.api("dora")).post("/v1/tournaments/{id}/announcements", { path: { id: idOf(cup) }, body: { text: "Play fair." } });
  await expect(anna.getByText("Play fair.")).toBeVisible();
});
