// The check of the dice that docs/dice.md describes. The browser's own hashes are missing on plain http.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Game } from "turnpost";
import { randomHex } from "../load";
import { recall, remember } from "../storage";
import { isMine } from "../words/games";
import type { Ply } from "./moves";

/** Notes the first commitment that is seen while the seed is secret, since a server could show another later. */
export function keepCommitment(game: Game): void {
  const key = `commitment.${game.id}`;
  if (game.dice && !game.dice.seed && isMine(game) && !recall(key)) remember(key, game.dice.commitment);
}

/** This player's share in the dice of a game that they accept. It is the same if they must try again. */
export function entropyFor(game: Game): string | undefined {
  if (!game.dice) return undefined;
  if (!recall(`commitment.${game.id}`)) remember(`commitment.${game.id}`, game.dice.commitment);
  const entropy = recall(`entropy.${game.id}`) || randomHex();
  remember(`entropy.${game.id}`, entropy);
  return entropy;
}

export type Verdict = { fair: true; witnessed: boolean } | { fair: false; wrong: "commitment" | "entropy" | "roll" };

export function checkDice(game: Game, plies: Ply[]): Verdict {
  const { id, dice } = game;
  const [kept, sent] = [recall(`commitment.${id}`), recall(`entropy.${id}`)];
  if (!dice?.seed || !/^([0-9a-f]{2})+$/.test(dice.seed)) return { fair: false, wrong: "commitment" };
  const seed = hexToBytes(dice.seed);
  if (bytesToHex(sha256(seed)) !== (kept || dice.commitment)) return { fair: false, wrong: "commitment" };
  if (kept && sent && sent !== dice.entropy) return { fair: false, wrong: "entropy" };
  const rolled = (n: number) => [...hmac(sha256, seed, utf8ToBytes(`${dice.entropy}:${n}`))].filter((byte) => byte < 252).slice(0, 2).map((byte) => (byte % 6) + 1);
  const fair = dice.rolls.every((roll, n) => roll.join() === rolled(n).join()) && playedAsRolled(game, plies, dice.rolls);
  return fair ? { fair, witnessed: !!kept } : { fair, wrong: "roll" };
}

/** Whether the moves used the rolls in their order. Only before a game can rolls go unused: ties, and the last of a game that was given up. */
function playedAsRolled(game: Game, plies: Ply[], rolls: number[][]): boolean {
  const faces = (roll: number[] | null) => roll?.toSorted().join();
  // A position that came with the challenge may bring its own dice, in the fifth field.
  const start = plies.findLast((ply) => ply.version === 1)?.position ?? game.start_position;
  const played = plies.filter((ply) => ply.version > 1 && (ply.kind === "move" || ply.kind === "pass")).slice(/^[1-6]{2}$/.test(start.split(":")[4] ?? "") ? 1 : 0);
  let next = [0];
  return played.every(({ ply, roll }, n) => {
    const before = played[n - 1]?.ply;
    const opens = !before || game.match?.games.some((ended) => ended.ply >= before && ended.ply < ply);
    next = rolls.flatMap((other, at) => (faces(other) === faces(roll) && next.some((from) => (opens ? at >= from : at === from)) ? [at + 1] : []));
    return next.length > 0;
  });
}

/** Forgets a share that was never used, because someone else accepted first. */
export function dropEntropy(game: Game): void {
  remember(`entropy.${game.id}`, "");
}
