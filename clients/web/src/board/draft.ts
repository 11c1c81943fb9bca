// Builds a move hop by hop. The server says which hops may follow, so no rule is known here.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Move, Piece, Schemas, Step } from "turnpost";
import { t } from "../language";
import { useLoad } from "../load";
import { api } from "../session";
import { DisplayedError } from "../words/problems";
import type { BoardInput } from "./board";
import type { Scene } from "./scene";

/** A position in which a side is to move. */
export interface Turn {
  /** That of a real game, in which only a legal move can be made. On an analysis board, a move may bring its own dice. */
  id?: string;
  variant: string;
  options: Schemas["Options"];
  position: string;
  legal_moves?: Move[];
}

export interface Draft {
  input: BoardInput;
  scene: Scene;
  /** The hops so far, and the move once they are a whole one. */
  steps: Step[];
  move?: Move;
  /** The hops to choose among, when a tap fits several, as in a promotion. */
  choices?: Step[];
  error?: unknown;
  take: (step: Step) => void;
  /** Replaces the draft with a complete move. */
  choose: (move: Move) => void;
  /** Makes the draft a move that the player has typed, or throws if it cannot be played. */
  type: (text: string) => Promise<void>;
  undo: () => void;
  clear: () => void;
}

interface State {
  position?: string;
  steps: Step[];
  /** The board as it looks until the server has answered. */
  guess?: Piece[];
  selected?: string;
  choices?: Step[];
  chosen?: Move;
}

/** The moves that are being made in games, by the game's id. They outlast a look at another page, and a new login. */
const unsent = new Map<string | undefined, State>();

/** Holds the move that the player is making on a board. With no turn, the board takes no input. */
export function useDraft(turn: Turn | undefined, base: Scene): Draft {
  const [stored, store] = useState<State>(unsent.get(turn?.id) ?? { steps: [] });
  const state: State = turn && stored.position === turn.position ? stored : { steps: [] };
  const set = (next: State) => store({ ...next, position: turn?.position });
  // A position can come again, and must not bring an old draft with it.
  useEffect(() => store((old) => (old.position === turn?.position ? old : { steps: [] })), [turn?.position]);
  const game = useRef<string>(undefined);
  game.current = turn?.id ?? game.current;
  if (game.current) unsent.set(game.current, state);
  const { steps } = state;
  const legal = turn?.legal_moves ?? [];
  const analyse = (more: Pick<Schemas["AnalysisRequest"], "steps" | "moves">, signal?: AbortSignal) =>
    api().post("/v1/analysis", {
      body: { variant: turn?.variant ?? "", options: turn?.options, position: turn?.position, ...more },
      signal,
    });

  // The legal moves give the first hop, except with dice, which can be played in another order than the listed one.
  const asks = !!turn && (steps.length > 0 || !!base.roll);
  const { data, error } = useLoad(
    JSON.stringify(asks && [turn.position, steps]),
    async (signal) => asks && (await analyse({ steps }, signal)).partial,
    0,
  );
  const partial = data || undefined;
  const next = state.chosen ? [] : (partial?.next_steps ?? (steps.length ? [] : legal.flatMap((move) => move.steps.slice(0, 1))));
  // A move that is made as it is listed need not wait for the server.
  const made = (move: Move) => move.move === partial?.move || JSON.stringify(move.steps) === JSON.stringify(steps);
  const move = state.chosen ?? (steps.length ? legal.find(made) : undefined);
  const pieces = (steps.length && (partial?.pieces ?? state.guess)) || base.pieces;

  const sources = [...new Set(next.flatMap((step) => step.from ?? []))];
  // A piece that must go on, or a checker that must enter, needs no tap of its own.
  const forced = sources.length === 1 && (steps.length > 0 || sources[0] === "bar") ? sources[0] : undefined;
  const selected = state.selected ?? forced;
  const from = (place?: string) => next.filter((step) => step.from && step.from === place);
  const huffs = next.filter((step) => !step.from);

  const take = (step: Step) => set({ steps: [...steps, step], guess: after(pieces, step, base.turn) });
  const select = (place?: string) =>
    set({ steps, guess: state.guess, chosen: state.chosen, selected: place && sources.includes(place) ? place : undefined });
  function land(origin: string | undefined, place: string | undefined): boolean {
    const direct = from(origin).some((step) => step.to === place);
    const castling = legal.find((move) => !direct && move.steps[0]?.from === origin && otherTargetOf(move) === place);
    const to = castling?.steps[0]?.to ?? place;
    const fitting = from(origin).filter((step) => step.to === to);
    const kinds = [...new Map(fitting.map((step) => [step.becomes, step])).values()];
    if (kinds.length > 1) set({ steps, selected: origin, choices: kinds });
    else if (fitting[0]) take(fitting[0]);
    return fitting.length > 0;
  }
  const choose = (chosen: Move) =>
    set({ steps: chosen.steps, chosen, guess: chosen.steps.reduce((board, step) => after(board, step, base.turn), base.pieces) });
  return {
    steps,
    move,
    error,
    take,
    choose,
    choices: state.choices,
    scene: steps.length ? { ...base, pieces, steps, drafted: true, check: null } : base,
    input: {
      busy: asks && !partial,
      allowed: {
        selected,
        sources,
        targets: from(selected).flatMap((step) => step.to ?? []),
        huffs: huffs.flatMap((step) => step.captures ?? []),
      },
      tap(place) {
        const huff = huffs.find((step) => step.captures === place);
        if (land(selected, place)) return;
        if (huff) take(huff);
        else select(place === state.selected ? undefined : place);
      },
      drag: (origin, place) => land(origin, place) || select(origin),
    },
    async type(text) {
      const [played] = (await analyse({ moves: [text] })).played;
      const listed = legal.find((move) => move.move === played?.move);
      if (!listed && turn?.id) throw new DisplayedError(t("Roll the dice first."));
      if (played) choose(listed ?? played);
    },
    undo: () => set({ steps: state.choices ? steps : steps.slice(0, -1) }),
    clear: () => set({ steps: [] }),
  };
}

/**
 * Returns the second square on which the king can be put to castle. In chess its step goes to where it ends, and this is the rook's.
 * In Chess960 its step goes to the rook, and this is where it ends, unless that is near enough to be a plain move.
 */
function otherTargetOf({ move, text, steps }: Move): string | null {
  if (!text.startsWith("O-O")) return null;
  const [long, king] = [text.startsWith("O-O-O"), steps[0]?.from ?? ""];
  if (!move.startsWith("O-O")) return (long ? "a" : "h") + king.slice(1);
  const end = (long ? "c" : "g") + king.slice(1);
  return Math.abs(end.charCodeAt(0) - king.charCodeAt(0)) > 1 ? end : null;
}

/** Returns the pieces after one step. The server's answer adds the rest, such as a castling rook. */
function after(pieces: Piece[], step: Step, side: string | null | undefined): Piece[] {
  const moving = pieces.find((piece) => piece.place === step.from && piece.side === side);
  const joined = pieces.find((piece) => piece.place === step.to && piece.side === side && piece !== moving);
  if (joined?.kind === "rook") return pieces; // castling in Chess960
  const left = pieces
    .filter((piece) => piece !== joined && !(piece.place === step.captures && piece.side !== side))
    .map((piece) => (piece === moving ? { ...piece, count: piece.count - 1 } : piece))
    .filter((piece) => piece.count > 0);
  return moving && step.to
    ? [...left, { ...moving, place: step.to, kind: step.becomes ?? moving.kind, count: (joined?.count ?? 0) + 1 }]
    : left;
}
