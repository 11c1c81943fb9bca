import { agree, button, expect, test } from "./club";

test("a message is reported, and a director mutes its author and closes the report", async ({ club }) => {
  await club.appoint("dora");
  const game = await club.game({ variant: "chess" });
  await club.write("bob", game, "Good luck");
  await club.write("bob", game, "Only a fool plays that");
  const [anna, bob, dora] = [await club.open(game, "anna"), await club.open(game, "bob"), await club.open("/", "dora")];
  await button(anna, "Report").last().click();
  await anna.getByLabel("Comment (optional)").fill("Every day");
  await button(anna, "Send the report").click();
  await expect(anna.getByText("The directors have your report.")).toBeVisible();

  await dora.getByRole("link", { name: "A member has made a report" }).click();
  await expect(dora.getByRole("blockquote")).toHaveText("Only a fool plays that");
  await expect(dora.getByText("Every day")).toBeVisible();
  await dora.getByRole("link", { name: "Mute bob" }).click();
  await dora.getByLabel("Reason").fill("Insults");
  await button(dora, "Mute").click();
  await expect(bob.getByText("A director has muted you. You can play, but not write to others. Insults")).toBeVisible();
  await expect(bob.getByLabel("Your message")).toBeHidden();
  await button(dora, "Unmute").click();
  await expect(bob.getByLabel("Your message")).toBeVisible();

  await dora.getByRole("link", { name: "Reports" }).click();
  await button(dora, "Close the report").click();
  await expect(dora.getByText("Closed by")).toBeVisible();
  await dora.getByRole("link", { name: "Audit log" }).click();
  await expect(dora.getByText("Report closed")).toBeVisible();
});

test("an organizer's announcement is reported, and a director removes it in the report", async ({ club }) => {
  await club.appoint("dora");
  const bob = await club.api("bob");
  const { id } = await bob.post("/v1/tournaments", { body: { name: "Cup", variant: "chess" } });
  await (await club.api("anna")).post("/v1/tournaments/{id}/join", { path: { id } });
  await bob.post("/v1/tournaments/{id}/announcements", { path: { id }, body: { text: "You are all fools" } });
  const anna = await club.open(`/tournaments/${id}`, "anna");
  await anna.getByText("Report this announcement").click();
  await button(anna, "Send the report").click();
  await expect(anna.getByText("The directors have your report.")).toBeVisible();

  const dora = await club.open("/director/reports", "dora");
  await expect(dora.getByText("You are all fools")).toBeVisible();
  await button(dora, "Remove").click();
  await agree(dora, "Remove this announcement by bob", "Remove the announcement");
  await expect(dora.getByText("You are all fools")).toBeHidden();
});

test("only a director has the mark, and clears a name that imitates it", async ({ club }) => {
  await club.appoint("dora");
  const body = { name: "Cup", variant: "chess" };
  await (await club.api("bob", "Bob (Director)")).post("/v1/tournaments", { body });
  await (await club.api("dora")).post("/v1/tournaments", { body });
  const [anna, dora] = [await club.open("/tournaments", "anna"), await club.open("/players/bob", "dora")];
  const marksBeside = (name: string) => anna.getByRole("link", { name: `Organizer: ${name}` }).locator(".director");
  await expect(marksBeside("dora")).toHaveCount(1);
  await expect(anna.getByText("Bob (Director)")).toBeVisible();
  await expect(marksBeside("Bob")).toHaveCount(0);

  await dora.getByText("Moderate").click();
  await button(dora, "Clear the name").click();
  await agree(dora, "Clear the name of bob?", "Clear the name");
  await expect(dora.getByRole("heading", { level: 1 })).toHaveText("bob");

  await anna.getByRole("link", { name: "Organizer: dora" }).click();
  await anna.getByText("Report this tournament").click();
  await button(anna, "Send the report").click();
  await expect(anna.getByText("no one sees it until another director is appointed")).toBeVisible();
});
