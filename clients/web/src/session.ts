import { computed, signal } from "@preact/signals";
import { type Account, Client, Problem, type Schemas, type Variant } from "turnpost";
import { language, setLanguage } from "./language";
import { readStored, writeStored } from "./storage";

/** A game can last a year, and so does a login. */
const loginSeconds = 366 * 86400;

export const token = signal(readStored("token"));
export const me = signal<Account | undefined>(undefined);
export const server = signal<Schemas["ServerInfo"] | undefined>(undefined);
export const club = signal<Schemas["Club"] | undefined>(undefined);
export const variants = signal<Variant[]>([]);
/** The username of the server's own bot, if it runs one. */
export const practice = signal<string | undefined>(undefined);
/** Whether the last request got no answer. */
export const offline = signal(false);
/** Whether the server has ended the login, which the player should be told. */
export const expired = signal(false);

/** Whether the player has registered on this page. */
export const isNewcomer = signal(false);

/** The server has put the club's name in the page, so no other is shown while the club is being read. */
const servedName = document.title;
export const clubName = computed(() => (club.value ? (club.value.name ?? "turnpost") : servedName));

const client = computed(
  () => new Client({ url: location.origin, token: token.value, language: language(), nats: false, retryForMs: 5000, fetch: trackedFetch }),
);

export const api = (): Client => client.value;

/** Sends a request, and notes from its result whether the server is reachable and whether the login has expired. */
async function trackedFetch(...[address, init]: Parameters<typeof fetch>): Promise<Response> {
  let response: Response;
  try {
    response = await fetch(address, init);
  } catch (error) {
    if (!init?.signal?.aborted) offline.value = true;
    throw error;
  }
  offline.value = response.status === 502 || response.status === 504;
  if (response.status === 401 && new Headers(init?.headers).get("Authorization") === `Bearer ${token.peek()}`) {
    const { reason } = (await response
      .clone()
      .json()
      .catch(() => ({}))) as { reason?: string };
    if (reason?.endsWith("_token")) {
      clearLogin();
      expired.value = true;
    }
  }
  return response;
}

export function clearLogin(): void {
  writeStored("token", "");
  token.value = "";
  me.value = undefined;
  isNewcomer.value = false;
  expired.value = false;
}

export async function readMe(): Promise<void> {
  const asked = token.peek();
  try {
    const account = asked ? await api().get("/v1/me") : undefined;
    if (asked === token.peek()) me.value = account;
  } catch (error) {
    if (!(error instanceof Problem && error.code === "unauthorized")) throw error;
  }
}

/** Saves the settings that differ from those on this page, so that what another device has changed in the others stays. */
export async function saveSettings(settings: Schemas["SettingsRequest"], idempotencyKey?: string): Promise<void> {
  const shown = me.peek() as Record<string, unknown>;
  const changed = Object.entries(settings).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(shown[name]));
  me.value = await api().patch("/v1/me", { body: Object.fromEntries(changed), idempotencyKey });
}

export async function readServer(): Promise<void> {
  server.value = await api().get("/v1/server");
}

export async function readClub(): Promise<void> {
  club.value = await api().get("/v1/club");
}

/** Reads what every page needs. */
export async function loadSession(): Promise<void> {
  const [list, bot] = await Promise.all([
    api().get("/v1/variants", { query: { limit: 200 } }),
    api()
      .get("/v1/players/{username}", { path: { username: "practice" } })
      .catch(() => undefined),
    readServer(),
    readClub(),
    readMe(),
  ]);
  if (bot?.bot && !bot.suspended) practice.value = bot.username;
  await setLanguage(me.value?.language ?? null);
  variants.value = list.data;
}

/** Whether a director has suspended the player, who can then only look, resign and withdraw. */
export const suspended = (): boolean => !!me.value?.suspension_reason;

/** Whether a director has muted the player, who can then play but not write to others. No update says that a mute has run out. */
export function muted(): boolean {
  const mute = me.value?.mute;
  return !!mute && (!mute.until || Date.parse(mute.until) > Date.now());
}

/** Returns the ids of a token's player and of the token. */
export function claimsOf(jwt: string): { sub: string; jti: string } {
  return JSON.parse(atob((jwt.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"))) as { sub: string; jti: string };
}

/** Names a login after its browser and system, so that the player can tell theirs apart. Browsers also name those that they imitate. */
function loginName(): string {
  const first = (names: Record<string, RegExp>) => Object.keys(names).find((name) => names[name]?.test(navigator.userAgent));
  const browser = first({ Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ });
  const system = first({ Android: /Android/, iPhone: /iPhone/, iPad: /iPad/, Windows: /Windows/, Mac: /Mac/, Linux: /Linux|CrOS/ });
  return [browser ?? "Web", system].filter(Boolean).join(", ");
}

export async function logIn(username: string, password: string): Promise<void> {
  const login = await api().post("/v1/tokens", { body: { username, password, name: loginName(), expires_in_seconds: loginSeconds } });
  await setLanguage(login.player.language);
  writeStored("token", login.token);
  token.value = login.token;
  me.value = login.player;
  expired.value = false;
  scrollTo(0, 0); // the form may have been far down
}

export async function register(body: Schemas["RegisterRequest"], settings: Schemas["SettingsRequest"]): Promise<void> {
  const first = new Client({ url: location.origin, token: (await api().post("/v1/players", { body })).token, retryForMs: 5000 });
  // The account is there now. A time zone that the server does not know must not make that look failed.
  await first.patch("/v1/me", { body: settings }).catch(() => undefined);
  isNewcomer.value = true;
  await logIn(body.username, body.password);
  await first.delete("/v1/tokens/current").catch(() => undefined);
}

// Another tab has logged in or out.
addEventListener("storage", (event) => {
  if (event.key === "turnpost.token" && readStored("token") !== token.peek()) location.reload();
});

export function variantOf(id: string): Variant {
  return variants.value.find((variant) => variant.id === id) ?? { id, name: id, family: "", options: [], places: [] };
}
