import { useEffect, useState } from "preact/hooks";
import type { Game } from "turnpost";
import { followGame, wakings } from "../live";
import { type Loading, useLoad } from "../load";
import { api, token } from "../session";
import { keepCommitment } from "./fairness";

/** A game as it stands, and a way to hand it the answer to a command. */
export function useGame(id: string): Loading<Game> & { take: (game: Game) => void } {
  const [newest, setNewest] = useState<Game>();
  /** Reads, answers and the stream can overtake each other. A read that nothing has overtaken wins, since a restored backup goes back. */
  const take = (game: Game, asked?: Game) => {
    keepCommitment(game);
    setNewest((held) => (held?.id === game.id && held !== asked && held.version > game.version ? held : game));
  };
  const read = useLoad(id, async (signal) => {
    const game = await api().get("/v1/games/{id}", { path: { id }, signal });
    take(game, newest);
    return game;
  });
  const data = read.data && (newest?.id === id ? newest : read.data);
  const open = !!data && !data.ended_at;
  useEffect(() => {
    const stop = new AbortController();
    if (open) void followGame(id, take, stop.signal);
    return () => stop.abort();
  }, [id, open, token.value, wakings.value]);
  return { data, error: read.error, take };
}

export interface GameProps {
  game: Game;
  take: (game: Game) => void;
}
