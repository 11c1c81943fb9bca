import type { Game } from "./index.js";

/** The side that a username plays, if it has a seat in the game. */
export function sideOf(game: Pick<Game, "players">, username: string): "white" | "black" | undefined {
  return (["white", "black"] as const).find((side) => game.players[side]?.username === username);
}

/** Whether the player with a username may take an action now, such as `move` or `accept_draw`. */
export function allows(game: Pick<Game, "players" | "actions">, username: string, action: string): boolean {
  const side = sideOf(game, username);
  return side !== undefined && game.actions[side].includes(action);
}
