import { button, expect, heading, password, signUp, test } from "./club";

test("the server's link makes a newcomer the director, once", async ({ club }) => {
  const secret = new URL(club.setupLink).hash.slice(1);
  const page = await club.open(club.setupLink);
  const sent: string[] = [];
  page.on("request", (request) => sent.push(request.url(), request.headers().referer ?? ""));
  await signUp(page, "no spaces");
  await expect(page.getByLabel("Username")).toHaveAttribute("aria-invalid", "true");
  await signUp(page, "dora");
  await expect(page).toHaveURL(`${club.url}/setup`);
  await page.getByLabel("The club's name").fill("Ærø Skakklub");
  await page.getByRole("radio", { name: "By invitation" }).check();
  await button(page, "Go on").click();
  await expect(page).toHaveURL(`${club.url}/director/list`);
  await expect(page).toHaveTitle("Director · Ærø Skakklub");
  await page.getByRole("link", { name: "Audit log" }).click();
  await expect(page.getByText("Used the server's link for a first director")).toBeVisible();
  await expect(page.getByText("Who can register: By invitation")).toBeVisible();
  expect(sent.join()).not.toContain(secret);

  const late = await club.open(club.setupLink);
  await expect(late.getByText("The club has a director already")).toBeVisible();
});

test("a player logs in on the link's page, and is asked before they become the director", async ({ club }) => {
  await club.api("anna");
  const page = await club.open("/setup");
  await expect(page.getByText("The link is not whole.")).toBeVisible();
  await page.goto(club.setupLink.slice(0, -1));
  await button(page, "I have an account already").click();
  await page.getByLabel("Username").fill("anna");
  await page.getByLabel("Password").fill(password);
  await button(page, "Log in").click();
  await button(page, "Become the director").click();
  await expect(page.getByText("This link has been used, or is not whole.")).toBeVisible();
  await page.goto(club.setupLink);
  await button(page, "Become the director").click();
  await button(page, "Go on").click();
  await expect(heading(page, "Director")).toBeVisible();
});
