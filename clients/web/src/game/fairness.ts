// The check of the dice that docs/dice.md describes. The browser's own hashes are missing on plain http.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Game } from "turnpost";
import { randomHex } from "../load";
import { recall, remember } from "../storage";
import { isMine } from "../words/games";

/** Notes the first commitment that is seen while the seed is secret, since a server could show another later. */
export function keepCommitment(game: Game): void {
  const key = `commitment.${game.id}`;
  if (game.dice && !game.dice.seed && isMine(game) && !recall(key)) remember(key, game.dice.commitment);
}

/** This player's share in the dice of a game that they accept. It is the same if they must try again. */
export function entropyFor(game: Game): string | undefined {
  if (!game.dice) return undefined;
  const entropy = recall(`entropy.${game.id}`) || randomHex();
  remember(`entropy.${game.id}`, entropy);
  return entropy;
}

export type Verdict = { fair: true; witnessed: boolean } | { fair: false; wrong: "commitment" | "entropy" | "roll" };

export function checkDice({ id, dice }: Game): Verdict {
  const [kept, sent] = [recall(`commitment.${id}`), recall(`entropy.${id}`)];
  if (!dice?.seed || !/^([0-9a-f]{2})+$/.test(dice.seed)) return { fair: false, wrong: "commitment" };
  const seed = hexToBytes(dice.seed);
  if (bytesToHex(sha256(seed)) !== (kept || dice.commitment)) return { fair: false, wrong: "commitment" };
  if (kept && sent && sent !== dice.entropy) return { fair: false, wrong: "entropy" };
  const rolled = (n: number) => [...hmac(sha256, seed, utf8ToBytes(`${dice.entropy}:${n}`))].filter((byte) => byte < 252).slice(0, 2).map((byte) => (byte % 6) + 1);
  return dice.rolls.every((roll, n) => roll.join() === rolled(n).join()) ? { fair: true, witnessed: !!kept } : { fair: false, wrong: "roll" };
}

/** Forgets a share that was never used, because someone else accepted first. */
export function dropEntropy(game: Game): void {
  remember(`entropy.${game.id}`, "");
}
