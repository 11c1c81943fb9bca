import type { Game, Move, Player, Schemas } from "turnpost";
import { t } from "../language";
import { me, suspended, variantOf } from "../session";

export type Side = "white" | "black";
export const sides: Side[] = ["white", "black"];
export const other = (side: string): Side => (side === "white" ? "black" : "white");

/** Looks up a word of the API. A newer server may have more, which are then shown as they are. */
export function word(id: string, words: Record<string, string>): string {
  return words[id] ?? id.replaceAll("_", " ");
}

export function nameOf(player: Player | null): string {
  if (!player) return t("Anyone");
  return player.display_name ?? t("Deleted player");
}

export const sideName = (side: string): string => (side === "white" ? t("White") : t("Black"));

export const mySide = (game: Game): Side | undefined => sides.find((side) => me.value && game.players[side]?.id === me.value.id);

export const isMine = (game: Game): boolean => !!me.value && (game.challenger.id === me.value.id || game.opponent?.id === me.value.id);

export const opponentOf = (game: Game): Player | null => (game.challenger.id === me.value?.id ? game.opponent : game.challenger);

/** The side from which the player sees a game: their own, or the one that a challenge would give them. */
export function viewOf(game: Game): Side {
  if (game.players.white || game.side === "random") return mySide(game) ?? "white";
  return game.challenger.id === me.value?.id ? (game.side as Side) : other(game.side);
}

export function variantName(id: string): string {
  const names: Record<string, string> = {
    chess: t("Chess"),
    chess960: t("Chess960"),
    dam: t("Dam (Danish draughts)"),
    backgammon: t("Backgammon"),
    english: t("English draughts"),
    russian: t("Russian draughts"),
    brazilian: t("Brazilian draughts"),
    international: t("International draughts"),
  };
  return names[id] ?? variantOf(id).name;
}

export function kindName(kind: string, family: string): string {
  return word(kind, {
    pawn: t("pawn"),
    knight: t("knight"),
    bishop: t("bishop"),
    rook: t("rook"),
    queen: t("queen"),
    man: t("man"),
    king: family === "chess" ? t("king") : t("king|draughts"),
  });
}

export function placeName(place: string, family: string, view: Side): string {
  if (family !== "backgammon") return place;
  if (place === "bar" || place === "off") return place === "bar" ? t("Bar") : t("Borne off");
  return t("Point {number}", { number: pointNumber(place, view) });
}

/** Each side counts the points from its own end. */
export const pointNumber = (place: string, view: string): number => (view === "white" ? Number(place) : 25 - Number(place));

/** Matches the chess moves that name a piece, and no move of another game. */
const namesAPiece = /^([KQRBN][a-h]?[1-8]?x?[a-h][1-8]|([a-h]x)?[a-h][18]=[QRBN])[+#]?$/;

/** Writes a chess move in the player's letters, or with a figurine. */
export function inNotation(text: string): string {
  const notation = me.value?.chess_notation;
  if (notation === "english" || !namesAPiece.test(text)) return text;
  const letters = notation === "figurines" ? [..."♔♕♖♗♘"] : t("K Q R B N|king, queen, rook, bishop, knight").split(" ");
  return text.replace(/[KQRBN]/, (letter) => letters["KQRBN".indexOf(letter)]!);
}

export function moveText(move: Pick<Move, "kind" | "text" | "steps"> & { roll?: number[] | null }): string {
  const dice = move.roll && (move.kind === "move" || move.kind === "pass") ? `${move.roll.join("-")}: ` : "";
  const words: Record<string, string> = {
    huff: t("Huff {place}", { place: move.steps[0]?.captures ?? "" }),
    pass: t("No move"),
    roll: t("Roll"),
    double: t("Double"),
    take: t("Take"),
    drop: t("Drop"),
  };
  return dice + (words[move.kind] ?? inNotation(move.text));
}

/** Names a move that has been played. A roll has its dice in the position that it left, as the fifth field. */
export function plyText(ply: Parameters<typeof moveText>[0] & { position?: string }): string {
  const dice = ply.kind === "roll" && ply.position?.split(":")[4];
  return dice ? t("Rolled {dice}", { dice: [...dice].join("-") }) : moveText(ply);
}

/** Says how a game ended, and for how many points. */
export function ending({ reason, points }: Schemas["Result"]): string {
  return points ? `${reasonName(reason)} · ${t("Points: {count}", { count: points })}` : reasonName(reason);
}

export function reasonName(reason: string): string {
  return word(reason, {
    resignation: t("Resignation"),
    agreement: t("By agreement"),
    timeout: t("Out of time"),
    adjudication: t("Decided by a director"),
    move_limit: t("Too many moves"),
    checkmate: t("Checkmate"),
    stalemate: t("Stalemate"),
    insufficient_material: t("Too few pieces to mate"),
    fifty_moves: t("Fifty moves with no capture or pawn move"),
    repetition: t("The same position three times"),
    perpetual_check: t("Perpetual check"),
    no_pieces: t("No pieces left"),
    blocked: t("No move left"),
    no_progress: t("No progress"),
    single: t("Single game"),
    gammon: t("Gammon"),
    backgammon: t("Backgammon|the triple win"),
    dropped: t("The double was dropped"),
  });
}

/** Says who has won, as "you" for the side that is given. */
export function outcome(game: Game, result: Schemas["Result"], mine: Side | null = mySide(game) ?? null): string {
  if (!result.winner) return t("Drawn");
  if (mine) return result.winner === mine ? t("You won") : t("You lost");
  return t("{name} won", { name: nameOf(game.players[result.winner as Side]) });
}

/** Says in a few words how a game stands. */
export function statusText(game: Game): string {
  if (game.result) return outcome(game, game.result);
  if (game.cancel_reason) {
    return word(game.cancel_reason, {
      declined: t("The challenge was declined"),
      withdrawn: t("The challenge was withdrawn"),
      expired: t("The challenge has expired"),
      aborted: t("The game was aborted"),
      annulled: t("The game was annulled"),
    });
  }
  if (game.status === "waiting") {
    if (game.challenger.id === me.value?.id) {
      return game.opponent ? t("Waiting for {name} to answer", { name: nameOf(game.opponent) }) : t("Waiting for an opponent");
    }
    if (game.opponent && !isMine(game)) {
      return t("{name} challenges {opponent}", { name: nameOf(game.challenger), opponent: nameOf(game.opponent) });
    }
    return isMine(game) || game.visibility === "private"
      ? t("{name} challenges you", { name: nameOf(game.challenger) })
      : t("{name} is looking for a game", { name: nameOf(game.challenger) });
  }
  if (!game.turn) return t("A director is to decide the game");
  if (game.turn === mySide(game) && suspended()) return t("You cannot move while you are suspended");
  return game.turn === mySide(game) ? t("Your move") : t("{name} to move", { name: nameOf(game.players[game.turn as Side]) });
}

/** The two players, White first once the game has begun. */
export function pairOf(game: Game): [Player | null, Player | null] {
  return game.players.white ? [game.players.white, game.players.black] : [game.challenger, game.opponent];
}

export function pairing(game: Game): string {
  const [white, black] = pairOf(game);
  return `${nameOf(white)} – ${nameOf(black)}`;
}

/** Returns when a side's clock starts again, if a vacation stops it. */
export function awayUntil({ clocks }: Game, side: Side): string | null | undefined {
  return clocks[side].paused_by === "vacation" ? clocks[side].paused_until : undefined;
}
