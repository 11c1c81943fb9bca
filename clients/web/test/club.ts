// Each test has a real server of its own, and a browser context for each of its people.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Client, type Schemas } from "turnpost";

export { expect };
export const password = "correct horse battery";

export class Club {
  url = "";
  /** The link that the server printed at its start, if it had no director. */
  setupLink = "";
  /** What has gone wrong in any page: an error of its script, a breach of the policy, or a request to another host. */
  readonly faults: string[] = [];
  /** Where else a page may go, since the test runs an app there. */
  readonly otherOrigins: string[] = [];
  readonly data = mkdtempSync(join(tmpdir(), "turnpost-data-"));
  readonly contexts: BrowserContext[] = [];
  private process?: ChildProcess;
  private readonly tokens = new Map<string, string>();

  constructor(
    private readonly newContext: () => Promise<BrowserContext>,
    public flags: string[],
  ) {}

  async start() {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--data", this.data, "--listen", listen, "--nats-listen", "127.0.0.1:0", "--no-rate-limit", ...this.flags];
    this.process = spawn(process.env.PROGRAM!, ["serve", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
    const [greeting] = await once(this.process.stdout!, "data");
    this.url = /Open (\S+) in a browser/.exec(String(greeting))![1];
    this.setupLink = /\S+\/setup#\w+/.exec(String(greeting))?.[0] ?? "";
  }

  async stop() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  /** The API as a player, who is registered when first asked for. */
  async api(username: string, name?: string) {
    if (!this.tokens.has(username)) {
      const login = await new Client({ url: this.url }).post("/v1/players", { body: { username, password, display_name: name } });
      this.tokens.set(username, login.token);
    }
    return new Client({ url: this.url, token: this.tokens.get(username) });
  }

  async appoint(username: string) {
    await this.api(username);
    await this.stop();
    execFileSync(process.env.PROGRAM!, ["director", username, "--data", this.data]);
    await this.start();
  }

  /** Makes a backup, and returns a way to put the server back to it. That ends every token, so the players log in again. */
  backUp() {
    const folder = mkdtempSync(join(tmpdir(), "turnpost-backup-"));
    const file = join(folder, "backup");
    execFileSync(process.env.PROGRAM!, ["backup", file, "--data", this.data]);
    return async () => {
      await this.stop();
      rmSync(this.data, { recursive: true });
      execFileSync(process.env.PROGRAM!, ["restore", file, "--data", this.data]);
      rmSync(folder, { recursive: true });
      await this.start();
      for (const username of this.tokens.keys()) {
        this.tokens.set(username, (await new Client({ url: this.url }).post("/v1/tokens", { body: { username, password } })).token);
      }
    };
  }

  /** Starts a game in which the first player is white, makes some moves, and returns its page's path. */
  async game(terms: Schemas["ChallengeRequest"], moves: string[] = [], [white, black] = ["anna", "bob"]) {
    const sides: Record<string, Client> = { white: await this.api(white), black: await this.api(black) };
    const { id } = await sides.white.post("/v1/games", { body: { opponent: black, side: "white", ...terms } });
    let game = await sides.black.post("/v1/games/{id}/accept", { path: { id } });
    for (const move of moves) game = await sides[game.turn!].post("/v1/games/{id}/moves", { path: { id }, body: { move } });
    return `/games/${id}`;
  }

  async move(username: string, path: string, move: string) {
    return (await this.api(username)).post("/v1/games/{id}/moves", { path: { id: idOf(path) }, body: { move } });
  }

  /** Offers, accepts or declines, at the game's present version. */
  async act(username: string, path: string, what: "draw" | "takeback" | "concede", action: string, level?: string) {
    const [api, id] = [await this.api(username), idOf(path)];
    const { version } = await api.get("/v1/games/{id}", { path: { id } });
    return api.post(`/v1/games/{id}/${what}`, { path: { id }, body: { action, level, version } });
  }

  async resign(username: string, path: string) {
    return (await this.api(username)).post("/v1/games/{id}/resign", { path: { id: idOf(path) } });
  }

  async write(username: string, path: string, text: string) {
    return (await this.api(username)).post("/v1/games/{id}/messages", { path: { id: idOf(path) }, body: { text } });
  }

  /** Makes a tournament of dora's, which some players join, and returns its page's path. */
  async tournament(terms: Partial<Schemas["TournamentRequest"]>, players: string[] = []) {
    const { id } = await (await this.api("dora")).post("/v1/tournaments", { body: { name: "Winter Cup", variant: "chess", ...terms } });
    for (const username of players) await (await this.api(username)).post("/v1/tournaments/{id}/join", { path: { id } });
    return `/tournaments/${id}`;
  }

  /** Opens a page in a new browser, where a player is logged in if one is named. */
  async open(path: string, username?: string) {
    const context = await this.newContext();
    this.contexts.push(context);
    // Events come a second apart, as from a player who takes their time. At the tests' own speed some would be ignored as double clicks.
    await context.addInitScript(() => {
      let now = 0;
      const times = new WeakMap<Event, number>();
      Object.defineProperty(Event.prototype, "timeStamp", {
        get(this: Event) {
          if (!times.has(this)) {
            now += 1000;
            times.set(this, now);
          }
          return times.get(this);
        },
      });
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (message) => /Content.Security|Trusted/i.test(message.text()) && this.faults.push(message.text()));
    page.on("request", (request) => {
      if (![this.url, ...this.otherOrigins].includes(new URL(request.url()).origin)) this.faults.push(request.url());
    });
    if (username) {
      await this.api(username);
      await page.goto(`${this.url}/assets/icon.svg`);
      await page.evaluate((token) => localStorage.setItem("turnpost.token", token), this.tokens.get(username)!);
    }
    await page.goto(new URL(path, this.url).href);
    return page;
  }
}

export const test = base.extend<{ club: Club; flags: string[] }>({
  flags: [[], { option: true }],
  async club({ browser, flags }, use) {
    const club = new Club(() => browser.newContext(), flags);
    await club.start();
    await use(club);
    await Promise.all(club.contexts.map((context) => context.close()));
    await club.stop();
    rmSync(club.data, { recursive: true });
    expect(club.faults).toEqual([]);
  },
});

export const idOf = (path: string) => path.split("/").at(-1)!;
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) => page.getByRole("heading", { name, exact: true });
export const happened = (page: Page) => page.getByRole("log", { name: "Since you were last here" }).locator("p");
export const inDays = (days: number) => new Date(Date.now() + days * 86400_000).toISOString();
export const question = (page: Page) => page.getByRole("dialog");
export const place = (page: Page, id: string) => page.locator(`[data-place="${id}"]`);

/** Waits until the board takes input. */
export const ready = (page: Page) => expect(page.locator('.board[aria-busy="false"]')).toBeVisible();

/** Touches some places with a finger on a phone, and else with the mouse. */
export async function tap(page: Page, ...places: string[]) {
  for (const id of places) {
    await ready(page);
    await place(page, id)[test.info().project.use.hasTouch ? "tap" : "click"]();
  }
}

export async function send(page: Page) {
  await button(page, /^Send ./).click();
  await expect(button(page, /^Send ./)).toBeHidden();
}

export async function play(page: Page, ...places: string[]) {
  await tap(page, ...places);
  await send(page);
}

/** Says yes to the open question, which must have some words in its text and others on its button. */
export async function agree(page: Page, text: string | RegExp, yes: string | RegExp) {
  await expect(question(page).locator("p")).toContainText(text);
  await question(page).getByRole("button", { name: yes, exact: true }).click();
}

export async function signUp(page: Page, username: string, submit = "Create an account") {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(password);
  await button(page, submit).click();
}

/** Returns the path to which an app sends a player, with some more parameters. */
export function consentPage(changes: Record<string, string>) {
  const challenge = { code_challenge: "a".repeat(43), code_challenge_method: "S256" };
  return `/oauth/authorize?${new URLSearchParams({ response_type: "code", client_id: "The club", ...challenge, ...changes })}`;
}
