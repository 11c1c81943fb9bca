import { agree, button, expect, heading, password, signUp, test } from "./club";

test("a director admits a member by a link, resets their password and suspends them", async ({ club }) => {
  await club.appoint("dora");
  const dora = await club.open("/director/members", "dora");
  await dora.getByRole("radio", { name: "By invitation" }).check();
  await button(dora, "Save").click();
  await button(dora, "Make an invitation").click();
  const erik = await club.open(await dora.getByLabel("Used 0 of 1").inputValue());
  await signUp(erik, "erik");
  await expect(heading(erik, "My games")).toBeVisible();

  await dora.getByLabel("Username").fill("erik");
  await dora.getByLabel("What to do").selectOption("Reset the password");
  await button(dora, "Reset the password").click();
  await agree(dora, "Reset the password of erik?", "Reset the password of erik");
  const reset = await club.open(await dora.getByLabel("Give erik this link").inputValue());
  await reset.getByLabel("New password").fill("one of his own");
  await button(reset, "Set the password").click();
  await expect(erik.getByText("You have been logged out")).toBeVisible();
  await signUp(erik, "erik", "Log in");
  await expect(erik.getByRole("alert")).toHaveText("The username or the password is wrong.");
  await erik.getByLabel("Password").fill("one of his own");
  await button(erik, "Log in").click();

  await dora.getByLabel("Username").fill("erik");
  await dora.getByLabel("What to do").selectOption("Suspend");
  await dora.getByLabel("Reason").fill("Engine use");
  await button(dora, "Suspend").click();
  await agree(dora, "Suspend erik?", "Suspend erik");
  await expect(erik.getByText("A director has suspended you. Engine use")).toBeVisible();
});

test("a tournament is made, joined, started and decided", async ({ club }) => {
  await club.appoint("dora");
  await club.appoint("erik");
  const [dora, anna] = [await club.open("/tournaments/new", "dora"), await club.open("/", "anna")];
  await dora.getByLabel("Name", { exact: true }).fill("Winter Cup");
  await dora.getByLabel("Closes").fill("2030-03-01T12:00");
  await button(dora, "Create the tournament").click();
  await expect(dora.getByText("1 Mar 2030, 12:00")).toBeVisible();
  await button(dora, "Join").click();
  await dora.getByLabel("Invite a member").fill("anna");
  await button(dora, "Invite").click();
  await anna.getByRole("link", { name: "dora invites you" }).click();
  await button(anna, "Join").click();
  await expect(button(anna, "Withdraw")).toBeVisible();
  await button(dora, "Start now").click();
  await agree(dora, "Start Winter Cup now?", "Start the tournament");

  const erik = await club.open(dora.url(), "erik");
  await erik.getByRole("link", { name: "dora – anna: Under way" }).click();
  await erik.getByText("A director's ruling").click();
  await erik.getByRole("radio", { name: "Decide it" }).check();
  await erik.getByLabel("Winner").selectOption("anna (Black)");
  await erik.getByLabel("Reason").fill("A test");
  await button(erik, "Make the ruling").click();
  await agree(erik, "as a win for anna (Black)?", "Declare anna (Black) the winner");
  await expect(anna.getByText("First place: anna")).toBeVisible();
});

test("the settings reach the server, and erasure ends the account", async ({ club }) => {
  const [page, api] = [await club.open("/settings", "anna"), await club.api("anna")];
  const tab = (name: string) => page.getByRole("navigation", { name: "Settings" }).getByRole("link", { name }).click();
  await page.getByLabel("Your name").fill("Anna Š. Holm");
  await button(page, "Save").click();
  await expect.poll(async () => (await api.get("/v1/me")).display_name).toBe("Anna Š. Holm");

  await tab("Vacation");
  await page.getByLabel("Until").fill(new Date(Date.now() + 3 * 86400_000).toISOString().slice(0, 16));
  await button(page, "Book the vacation").click();
  await agree(page, "of vacation", /^Book until/);
  await button(page, "End the vacation").click();
  await agree(page, "Your clocks run again", "End the vacation");
  await expect(heading(page, "Book a vacation")).toBeVisible();

  await tab("Logins");
  await page.getByLabel("Name").fill("my bot");
  await page.getByLabel("Password").fill(password);
  await button(page, "Make a token").click();
  await expect(page.getByLabel("Your token")).toHaveValue(/^ey/);
  await button(page, "Revoke").click();
  await agree(page, "Revoke the token “my bot”", "Revoke the token");
  await expect(page.getByText("my bot")).toHaveCount(0);

  await tab("Webhooks");
  await page.getByLabel("Its address").fill("http://127.0.0.1/hook");
  await button(page, "Add").click();
  await expect(page.getByRole("alert")).toContainText(/private|public/);

  await tab("Account");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  expect(download.suggestedFilename()).toBe("anna-turnpost.zip");
  await page.locator("summary", { hasText: "Erase my account" }).click();
  await page.getByLabel("Password", { exact: true }).fill(password);
  await button(page, "Erase my account").click();
  await page.getByRole("dialog").getByRole("button", { name: "Erase my account" }).click();
  await expect(page.getByText("at your own pace")).toBeVisible();
  await expect(api.get("/v1/me")).rejects.toMatchObject({ status: 401 });
});

test("a page that needs an account asks for one, and then shows itself", async ({ club }) => {
  const game = await club.game({ variant: "dam", visibility: "private" });
  const page = await club.open(game);
  await signUp(page, "anna", "Log in");
  await expect(heading(page, "Your move")).toBeVisible();
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Log out").click();
  await expect(page.getByText("at your own pace")).toBeVisible();
  await page.goto(club.url + game);
  await expect(heading(page, "Nothing to show")).toBeVisible();
});
