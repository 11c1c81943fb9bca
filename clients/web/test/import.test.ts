import { readFileSync } from "node:fs";
import { button, expect, heading, password, test } from "./club";

test("a director imports a list from a Danish spreadsheet, and a member comes in by their link", async ({ club }) => {
  await club.appoint("dora");
  await club.api("anna", "Anna Berg");
  const dora = await club.open("/director/list", "dora");
  const choose = (text: string) =>
    dora.getByLabel("List of members").setInputFiles({ name: "members.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await choose("PK\x03\x04");
  await expect(dora.getByRole("alert")).toContainText("save it as CSV");

  const header = "Members 2027;;;;\r\nUsername;Name;Email;Chess;Damm\r\n";
  await choose(`${header}søren;Søren Ågård;;1.85;\r\n`);
  await expect(dora.getByRole("listitem").filter({ hasText: "Row 3" })).toHaveText([/username.*"søren"/, /chess.*"1.85"/]);

  const list = `${header}soren;Søren Ågård;aagaard@example.org;1.850;\r\nida;<b>Ida</b>;aagaard@example.org;;\r\nanna;Anna Holm;;;\r\n`;
  await choose(list);
  await expect(dora.getByText("Nothing is imported yet. New members: 2.")).toBeVisible();
  for (const text of ["These columns are not read: Damm.", "Anna Berg has this username already", "<b>Ida</b>", "same address as row 3"]) {
    await expect(dora.getByText(text)).toBeVisible();
  }
  await button(dora, "Import").click();
  const link = await dora.getByLabel("Link for soren").inputValue();
  async function saved(name: string): Promise<string> {
    const [download] = await Promise.all([dora.waitForEvent("download"), button(dora, name).click()]);
    return readFileSync(await download.path(), "utf8");
  }
  expect(await saved("Save the links")).toContain(`\uFEFFusername;name;link;expires\r\nsoren;Søren Ågård;${link};`);

  const soren = await club.open(link);
  await expect(soren.getByText("Your username is soren")).toBeVisible();
  await soren.getByLabel("Your password").fill(password);
  await button(soren, "Set the password").click();
  await expect(heading(soren, "My games")).toBeVisible();
  await soren.goto(`${club.url}/players/soren`);
  await expect(soren.getByText("Began here with the rating 1850.")).toBeVisible();

  await choose(list);
  await expect(button(dora, "Show the links again")).toBeVisible();
  await dora.getByLabel("Give a new link").check();
  await button(dora, "Import").click();
  await expect(dora.getByText("The list is imported. New members: 0. With a new link: 1.")).toBeVisible();
  expect(await saved("Download the list")).toContain("soren,Søren Ågård,aagaard@example.org,1850,,,,,,,,joined");
  await dora.getByRole("link", { name: "Audit log" }).click();
  await expect(dora.getByText("Members exported: 4")).toBeVisible();
});

test("a member's link leaves another login alone, and says so if it has ended meanwhile", async ({ club }) => {
  await club.appoint("dora");
  const dora = await club.open("/director/list", "dora");
  await dora
    .getByLabel("List of members")
    .setInputFiles({ name: "members.csv", mimeType: "text/csv", buffer: Buffer.from("username\nida") });
  await button(dora, "Import").click();
  const link = await dora.getByLabel("Link for ida").inputValue();
  const [anna, late] = [await club.open(link, "anna"), await club.open(link)];
  for (const [page, answer] of [
    [anna, "Your account is ready"],
    [late, "That did not work"],
  ] as const) {
    await page.getByLabel("Your password").fill(password);
    await button(page, "Set the password").click();
    await expect(page.getByRole("heading")).toContainText(answer);
  }
});
