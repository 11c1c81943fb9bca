import type { Game } from "turnpost";
import type { Scene } from "../board/scene";
import { pips } from "../board/table";
import { t } from "../language";
import { now } from "../live";
import { Name } from "../ui/page";
import { type Side, sideName } from "../words/games";
import { date, hour, secondsUntil, span } from "../words/times";

/** One player's line above or below the board. */
export function Seat({ game, side, scene }: { game: Game; side: Side; scene: Scene }) {
  const change = game.rating_changes?.[side];
  const gain = change ? change.after - change.before : 0;
  return (
    <div class={game.turn === side ? "seat moving" : "seat"}>
      <span class={`disc ${side}`} role="img" aria-label={sideName(side)} />
      <span class="who">
        <Name of={game.players[side]} />
        {change && <small>{change.after} <span class={gain < 0 ? "loss" : "gain"}>{gain < 0 ? `−${-gain}` : `+${gain}`}</span></small>}
        {game.dice && <small>{t("Pips: {count}", { count: pips(scene.pieces, side) })}</small>}
      </span>
      {game.match && <span class="score">{t("{score} of {length}", { score: game.match.score[side], length: game.match.length })}</span>}
      {game.status === "playing" && <Clock game={game} side={side} />}
    </div>
  );
}

function Clock({ game, side }: { game: Game; side: Side }) {
  const { seconds, running_since: since, paused_until: paused, moves_to_go: moves } = game.clocks[side];
  if (seconds === null) return null;
  const left = since ? secondsUntil(new Date(Date.parse(since) + seconds * 1000).toISOString(), Math.max(now.value, Date.parse(since))) : seconds;
  return (
    <span class={since && left < 6 * hour ? "clock short" : "clock"}>
      {span(left, { short: true })}
      {paused && <small>{t("Away until {date}", { date: date(paused) })}</small>}
      {!!moves && <small>{t("Moves to go: {count}", { count: moves })}</small>}
    </span>
  );
}
