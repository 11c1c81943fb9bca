import { readFileSync } from "node:fs";
import { agree, button, expect, password, test } from "./club";
import { startMail } from "./mail";

test("a director reads the status, and is told how to allow a download", async ({ club }) => {
  await club.appoint("dora");
  const dora = await club.open("/director/status", "dora");
  const part = (name: string) => dora.getByRole("region", { name, exact: true });
  await expect(part("Certificate")).toContainText("plain HTTP");
  await expect(part("Mail")).toContainText("Mail is not set up");
  await expect(part("Backups")).toContainText("start the server with --allow-backup-download");
  await expect(part("Deliveries")).toContainText("In order");
  await dora.getByLabel("Language").selectOption("da");
  await expect(part("Certifikat")).toContainText("almindelig HTTP");
});

test("a director sends a test mail to their confirmed address, and is told when the mail server is down", async ({ club }) => {
  await club.appoint("dora");
  const mail = await startMail(club);
  const dora = await club.open("/director/status", "dora");
  await expect(dora.getByRole("link", { name: "first confirm your own address" })).toBeVisible();
  const api = await club.api("dora");
  await api.put("/v1/me/email", { body: { email: "dora@example.org", password } });
  await expect.poll(() => mail.received).toHaveLength(1);
  await api.post("/v1/mail/confirm", { body: { token: /token=([\w-]+)/.exec(mail.received[0])![1] } });
  await dora.reload();

  const result = dora.getByRole("region", { name: "Mail", exact: true }).getByRole("status");
  await button(dora, "Send me a test mail").click();
  await expect(result).toContainText(/dora@example.org.*250 queued/);
  expect(mail.received.at(-1)).toMatch(/^Subject: .*test/im);
  mail.close();
  await button(dora, "Send me a test mail").click();
  await expect(result).toHaveClass("fault");
});

test.describe(() => {
  test.use({ flags: ["--allow-backup-download"] });
  test("a director downloads the last backup with their password", async ({ club }) => {
    await club.appoint("dora");
    const dora = await club.open("/director/status", "dora");
    await dora.getByLabel("Your password").fill("a wrong guess");
    await button(dora, "Download the last backup").click();
    await expect(dora.getByRole("alert")).toHaveText("The password is wrong.");
    await dora.getByLabel("Your password").fill(password);
    const [download] = await Promise.all([dora.waitForEvent("download"), button(dora, "Download the last backup").click()]);
    expect(download.suggestedFilename()).toMatch(/^turnpost-\w+\.backup$/);
    expect(readFileSync(await download.path(), "latin1")).toMatch(/^SQLite format 3.*turnpost sha256 \w{64}$/s);
    await dora.getByRole("link", { name: "Audit log" }).click();
    await expect(dora.getByText("Backup downloaded")).toBeVisible();
  });
});

test("a director sees who is nearest their deadline, and erases a member who was imported by mistake", async ({ club }) => {
  await club.appoint("dora");
  await club.game({ variant: "dam", time_control: { kind: "per_move", seconds: 5 * 86400 } });
  await club.game({ variant: "chess", time_control: { kind: "per_move", seconds: 7200 } }, ["e4"]);
  await club.game({ variant: "chess", visibility: "private", time_control: { kind: "per_move", seconds: 3600 } });
  await (await club.api("dora")).post("/v1/club/members", { body: "username\nida" });
  const dora = await club.open("/director", "dora");
  await expect(dora.getByRole("link", { name: /is to move/ })).toHaveText([/bob is to move.*h.* left/, /anna is to move.*d.* left/]);

  await dora.getByRole("link", { name: "Members", exact: true }).click();
  async function erase(name: string): Promise<void> {
    await dora.getByLabel("Username").fill(name);
    await dora.getByLabel("What to do").selectOption("erase");
    await button(dora, "Erase one who was imported by mistake").click();
    await agree(dora, "It cannot be undone", `Erase ${name}`);
  }
  await erase("bob");
  await expect(dora.getByRole("alert")).toContainText("never chosen a password");
  await erase("ida");
  await expect(dora.getByText("Done")).toBeVisible();
  await dora.getByRole("link", { name: "Audit log" }).click();
  await expect(dora.getByText("Imported member erased")).toBeVisible();
});
