// Says what on the page may be stale, so that a component loads again only what it must.
import { batch, computed, signal } from "@preact/signals";
import type { Game, Updates } from "turnpost";
import { me } from "./session";
import { mySide, other } from "./words/games";

/** Goes up whenever anything on the page may be stale. */
export const changes = signal(0);

export function refresh(): void {
  changes.value = changes.peek() + 1;
}

/** How many components are loading. One that is told of a change starts again, so too many changes would keep it from ending. */
export const loads = { underWay: 0 };

/** A part of the data that an update can change. */
export type Topic = "news" | "results" | "tournaments" | `${"messages" | "note" | "lines" | "rematch"} of ${string}`;

const topicChanges = signal<Partial<Record<Topic, number>>>({});

/** Returns a value that changes whenever a topic may be stale. */
export function versionOf(topic?: Topic): string {
  return `${changes.value} ${topic ? (topicChanges.value[topic] ?? 0) : ""}`;
}

export function mark(topic: Topic): void {
  topicChanges.value = { ...topicChanges.peek(), [topic]: (topicChanges.peek()[topic] ?? 0) + 1 };
}

/** Some data, with the number of the read that brought it. Reads are numbered as they begin. */
export interface Numbered<T> {
  data: T;
  number: number;
}

let reads = 0;

export async function numbered<T>(read: () => Promise<T>): Promise<Numbered<T>> {
  const number = ++reads;
  return { data: await read(), number };
}

/** The player's games that have changed while the page was open, as sync last gave them. */
export const syncedGames = signal(new Map<string, Numbered<Game>>());

/** Takes in what has changed for the player, and marks what else is to be read again. */
export function applyUpdates({ reset, games, notifications, read_mark, account }: Updates): void {
  batch(() => {
    // A suspension or a restore bears on everything.
    if (reset || notifications.some(({ game, data }) => !game && !data.tournament)) refresh();
    const known = new Map(reset ? [] : syncedGames.peek());
    for (const game of games) {
      const { id, update } = game;
      if (update?.messages.length) mark(`messages of ${id}`);
      if (update?.note) mark(`note of ${id}`);
      if (String(update?.lines) !== String(known.get(id)?.data.update?.lines ?? [])) mark(`lines of ${id}`);
      if ((game.ended_at ?? known.get(id)?.data.ended_at) && known.get(id)?.data.version !== game.version) mark("results");
      if (game.tournament) mark("tournaments");
      if (game.rematch_of) mark(`rematch of ${game.rematch_of}`);
      // Any later change brings another answer, so this counts as newer than every read that has begun.
      known.set(id, { data: game, number: ++reads });
    }
    syncedGames.value = known;
    if (account) me.value = account;
    if (read_mark) mark("news");
    if (notifications.some(({ data }) => data.tournament)) mark("tournaments");
  });
}

/** Brings a list of games up to date with those that have been read since. `belongs` is the list's filter. */
export function updated(list: Numbered<Game[]>, belongs: (game: Game) => boolean): Game[] {
  const byId = new Map(list.data.map((game) => [game.id, game]));
  const added: Game[] = [];
  for (const { data: game, number } of syncedGames.value.values()) {
    const listed = byId.get(game.id);
    if (number < list.number || (listed && listed.version > game.version)) continue;
    if (!belongs(game)) byId.delete(game.id);
    else if (listed) byId.set(game.id, game);
    else added.unshift(game);
  }
  return [...added, ...byId.values()];
}

/** The list of the games that need the player, as it was last read whole. */
export const waitingList = signal<Numbered<Game[]> | undefined>(undefined);

/** The games that wait for the player, the most urgent first. */
export const waiting = computed(() => waitingList.value && updated(waitingList.value, needsMe).sort((a, b) => due(a) - due(b)));

function needsMe(game: Game): boolean {
  if (game.status === "waiting") return !!game.opponent && game.opponent.id === me.peek()?.id;
  const side = mySide(game);
  if (game.status !== "playing" || !side) return false;
  return game.turn === side || [game.draw_offer, game.takeback_offer, game.concession?.side].includes(other(side));
}

function due(game: Game): number {
  const time = game.deadline ?? game.expires_at;
  return time ? Date.parse(time) : Number.MAX_SAFE_INTEGER;
}
