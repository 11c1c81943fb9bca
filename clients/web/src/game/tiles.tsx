import type { Game } from "turnpost";
import { SmallBoard } from "../board/board";
import { t } from "../language";
import { now } from "../live";
import { isNews } from "../news/headlines";
import { unread } from "../news/unread";
import { PlainName } from "../ui/page";
import { awayUntil, isMine, mySide, nameOf, opponentOf, other, outcome, pairOf, sides, statusText, variantName } from "../words/games";
import { date, day, moment, secondsUntil, span, timeControlText } from "../words/times";

interface Props {
  games: Game[];
  /** Whether this is a list of the player's own games, each of which the opponent's name is enough for. */
  mine?: boolean;
}

function Title({ game, mine }: { game: Game; mine?: boolean }) {
  if (mine || !game.opponent) return <PlainName of={mine ? opponentOf(game) : game.challenger} />;
  const [first, second] = pairOf(game);
  return (
    <>
      <PlainName of={first} /> – <PlainName of={second} />
    </>
  );
}

/** What waits for the player in a game, other than the move. */
function tagsOf(game: Game): string[] {
  const side = mySide(game);
  const theirs = (by: string | null | undefined) => side && by === other(side);
  const news = unread.value.filter((n) => n.game?.id === game.id && isNews(n));
  const tags = [
    theirs(game.draw_offer) && t("Draw offered"),
    theirs(game.takeback_offer) && t("Takeback asked"),
    theirs(game.concession?.side) && t("Offers to give up"),
    game.status === "waiting" && game.rematch_of && t("Rematch"),
    news.some(({ type }) => type === "message") && t("New message"),
    news.some(({ type }) => type !== "message") && t("News"),
  ];
  return tags.flatMap((tag) => tag || []);
}

function Tags({ game }: { game: Game }) {
  return (
    <span class="tags">
      {tagsOf(game).map((tag) => (
        <span class="tag open">{tag}</span>
      ))}
    </span>
  );
}

export function Tiles({ games, mine }: Props) {
  return (
    <ul class="tiles">
      {games.map((game) => (
        <li key={game.id}>
          <a href={`/games/${game.id}`}>
            <SmallBoard game={game} />
            <strong>
              <Title game={game} mine={mine} />
            </strong>
            <Tags game={game} />
            <small>
              <Standing game={game} />
            </small>
            {sides.map((side) => {
              const [until, name] = [awayUntil(game, side), nameOf(game.players[side])];
              return until && <small>{t("{name} is away until {time}", { name, time: moment(until) })}</small>;
            })}
            <small>{variantName(game.variant)}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** How long the player has for their move, or else how the game stands, unless it only waits for someone else. */
function Standing({ game }: { game: Game }) {
  if (game.turn && game.turn !== mySide(game)) return null;
  if (!game.deadline) return <>{statusText(game)}</>;
  const left = secondsUntil(game.deadline, now.value);
  return (
    <span class={left < day ? "loss" : undefined}>
      {t("{time} left", { time: span(left, { parts: left < day ? 1 : 2, short: left >= day }) })}
    </span>
  );
}

function shortStatus(game: Game, mine?: boolean): string {
  if (game.result && !mine) return outcome(game, game.result, null);
  return game.turn && game.turn !== mySide(game) ? t("Under way") : statusText(game);
}

/** Lists games as lines of text, with no boards. */
export function GameList({ games, mine }: Props) {
  return (
    <ul class="list links">
      {games.map((game) => (
        <li key={game.id}>
          <a href={`/games/${game.id}`}>
            <span>
              <strong>
                <Title game={game} mine={mine} />
              </strong>
              <small>
                {[
                  variantName(game.variant),
                  game.ended_at ? date(game.ended_at) : timeControlText(game.time_control),
                  game.rated && t("Rated"),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            {(isMine(game) || game.opponent) && <span class="tag">{shortStatus(game, mine)}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}
