// Stock OAuth libraries log in through the real pages. None of them is given a password.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buildSync } from "esbuild";
import * as oauth from "openid-client";
import { Client } from "turnpost";
import { agree, button, type Club, consentPage, expect, heading, idOf, signUp, test as base } from "./club";

/** `app` is the origin of oauth-app.js. Its page /frame tries to frame the address in its query. */
const test = base.extend<{ app: string }>({
  async app({ club }, use) {
    const script = buildSync({ entryPoints: ["test/oauth-app.js"], bundle: true, format: "esm", write: false }).outputFiles[0].text;
    const server = createServer(({ url }, response) => {
      const [, framed] = url!.split("/frame?");
      response.setHeader("Content-Type", "text/html; charset=utf-8");
      response.end(framed ? `<iframe src="${framed}"></iframe>` : `<body><script type="module">${script}</script>`);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    club.otherOrigins.push(origin);
    await use(origin);
    server.closeAllConnections();
    server.close();
  },
});

const plyOf = async (club: Club, game: string) => (await (await club.api("bob")).get("/v1/games/{id}", { path: { id: idOf(game) } })).ply;

test("openid-client in a page of another origin plays a move, and its token is listed and revoked", async ({ club, app }) => {
  const game = await club.game({ variant: "chess" });
  const page = await club.open(`${app}/?${new URLSearchParams({ server: club.url, game })}`);
  await signUp(page, "anna", "Log in");
  await expect(heading(page, "“Pocket Chess”")).toBeVisible();
  await expect(page.getByText(`at ${new URL(app).host}.`)).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText([/^See your/, /^Move, resign/, /^Enter and organize/]);
  await button(page, "Allow").click();
  await expect(page.locator("body")).toHaveText("Ply 1, with the scope play");
  expect(await plyOf(club, game)).toBe(1);

  await page.goto(`${club.url}/settings/tokens`);
  const row = page.getByRole("listitem").filter({ hasText: "Pocket Chess" });
  await expect(row).toContainText("App · Read and play");
  await row.getByRole("button").click();
  await agree(page, "“Pocket Chess”", "Revoke the token");
  await expect(row).toHaveCount(0);
});

test("an app is told when the player denies it", async ({ club, app }) => {
  const game = await club.game({ variant: "chess" });
  const page = await club.open(`${app}/?${new URLSearchParams({ server: club.url, game })}`, "anna");
  await button(page, "Deny").click();
  await expect(page.locator("body")).toHaveText("Failed: access_denied");
});

test("golang.org/x/oauth2 plays a move", async ({ club }) => {
  const game = await club.game({ variant: "chess" });
  const built = test.info().outputPath("one-move");
  execFileSync("go", ["build", "-o", built, "../examples/oauth"], { stdio: "inherit" });
  const program = spawn(built, [club.url, idOf(game), "e4"], { stdio: ["ignore", "pipe", "inherit"], timeout: 60_000 });
  const ended = once(program, "exit");
  const address = /Open (\S+)/.exec(String(await once(program.stdout, "data")))![1];
  club.otherOrigins.push(new URL(new URL(address).searchParams.get("redirect_uri")!).origin);
  const page = await club.open(address, "anna");
  await expect(heading(page, "“One Move”")).toBeVisible();
  await button(page, "Allow").click();
  expect(await ended).toEqual([0, null]);
  expect(await plyOf(club, game)).toBe(1);
});

test("openid-client logs a device in by its code, plays a move and gives the token up", async ({ club }) => {
  const game = await club.game({ variant: "chess" });
  const options = { algorithm: "oauth2" as const, execute: [oauth.allowInsecureRequests] };
  const config = await oauth.discovery(new URL(club.url), "Kitchen <b>board</b>", undefined, oauth.None(), options);
  const codes = await oauth.initiateDeviceAuthorization(config, {});
  const granted = oauth.pollDeviceAuthorizationGrant(config, codes);

  const page = await club.open(codes.verification_uri, "anna");
  const field = page.getByLabel("The code that the device shows");
  await field.fill("AAAA-AAAA");
  await button(page, "Go on").click();
  await expect(page.getByRole("alert")).toHaveText("The code is mistyped, has been used or is too old.");
  await field.fill(codes.user_code.toLowerCase());
  await button(page, "Go on").click();
  await expect(heading(page, "“Kitchen <b>board</b>”")).toBeVisible();
  await expect(page.getByText(`shows the code ${codes.user_code}.`)).toBeVisible();
  await button(page, "Allow").click();
  await expect(heading(page, "You have allowed the app")).toBeVisible();

  const { access_token: token } = await granted;
  const board = new Client({ url: club.url, token });
  expect((await board.post("/v1/games/{id}/moves", { path: { id: idOf(game) }, body: { move: "e4" } })).ply).toBe(1);
  await oauth.tokenRevocation(config, token);
  await expect(board.get("/v1/me")).rejects.toMatchObject({ reason: "revoked_token" });
  await page.goto(codes.verification_uri_complete!);
  await expect(page.getByRole("alert")).toContainText("has been used");
});

test("a website is named by its host, a request at fault leads nowhere, and the page cannot be framed", async ({ club, app }) => {
  const page = await club.open(consentPage({ redirect_uri: "https://app.example.org/back", scope: "read", unknown: "x" }), "anna");
  await expect(heading(page, "app.example.org")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText([/^See your/]);
  await expect(page.getByText("The club", { exact: true })).toHaveCount(0);

  for (const [path, cause] of [
    [consentPage({ redirect_uri: app, code_challenge_method: "plain" }), "code_challenge_method must be one of: S256"],
    [consentPage({ redirect_uri: "javascript:alert(1)" }), "redirect_uri must use https"],
    [`${consentPage({ redirect_uri: app })}&client_id=other`, "client_id is given more than once"],
  ]) {
    await page.goto(club.url + path);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(button(page, "Allow")).toHaveCount(0);
    expect(page.url()).toBe(club.url + path);
  }

  await page.goto(`${app}/frame?${club.url}${consentPage({ redirect_uri: app })}`);
  await expect.poll(() => club.faults.join()).toContain("frame-ancestors 'none'");
  club.faults.length = 0;
});

test("a phone shows the app's name, its rights and both answers at once, in each language", async ({ club }) => {
  // The longest page: a director is asked for every right by a device with the longest name.
  await club.appoint("dora");
  const name = "The electronic board on the kitchen table ".repeat(3).slice(0, 100);
  const body = new URLSearchParams({ client_id: name, scope: "all" });
  const codes = await (await fetch(`${club.url}/v1/oauth/device`, { method: "POST", body })).json();
  const dora = await club.api("dora");
  const page = await club.open("/", "dora");
  await page.setViewportSize({ width: 375, height: 700 });
  for (const language of ["en", "da", "sl"]) {
    const texts = language === "en" ? { Allow: "Allow", Deny: "Deny" } : JSON.parse(readFileSync(`src/languages/${language}.json`, "utf8"));
    await dora.patch("/v1/me", { body: { language } });
    await page.goto(codes.verification_uri_complete);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.getByRole("listitem")).toHaveCount(5);
    for (const part of [page.getByRole("heading", { name }), page.getByRole("list"), button(page, texts.Allow), button(page, texts.Deny)]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole("navigation")).not.toBeInViewport(); // it would cover the answers
  }
});
