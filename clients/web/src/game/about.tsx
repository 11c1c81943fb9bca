// The terms of a game, in words.
import type { Game } from "turnpost";
import { t } from "../language";
import { save, useLoad } from "../load";
import { api, variantOf } from "../session";
import { Action, Buttons, Copyable } from "../ui/actions";
import { FrameCode } from "../ui/embedding";
import { Facts, Collapsible } from "../ui/page";
import { nameOf, sideName, variantName } from "../words/games";
import { optionName, optionValue } from "../words/options";
import { date, timeControlText } from "../words/times";
import { Line } from "./happened";
import type { GameEvent } from "./history";
import { ratingRangeText } from "./opening";
import { rulingLine } from "./recap";

type Start = Pick<Game, "start_by_lot" | "start_number">;
type Terms = Start & Pick<Game, "variant" | "options" | "time_control" | "rated" | "allow_vacation" | "pause_on_weekends">;

function startText({ start_by_lot, start_number: number }: Start): string | undefined {
  if (number === undefined) return start_by_lot ? t("Drawn by lot when a game begins") : undefined;
  return start_by_lot ? t("Number {number}, drawn by lot", { number }) : t("Number {number}", { number });
}

/** What a game and a tournament both have. */
export function termsOf(terms: Terms): Parameters<typeof Facts>[0]["of"] {
  const { variant, options, time_control, rated, allow_vacation, pause_on_weekends } = terms;
  const unusual = variantOf(variant).options.filter(
    (option) => options[option.name] !== option.default && options[option.name] !== undefined,
  );
  return [
    [t("Game"), <a href={`/rules/${variant}`}>{variantName(variant)}</a>],
    ...unusual.map((option): [string, string] => [optionName(option.name), optionValue(options[option.name])]),
    [t("Starting position"), startText(terms)],
    [t("Time"), timeControlText(time_control)],
    [t("Rated"), optionValue(rated)],
    [t("Vacations"), !allow_vacation && t("Do not stop the clock")],
    [t("Weekends"), pause_on_weekends && t("Stop the clock, on Saturday and Sunday in UTC")],
  ];
}

export function GameFacts({ game }: { game: Game }) {
  const id = game.tournament?.id;
  const tournament = useLoad(
    id ?? "",
    async (signal) => id && (await api().get("/v1/tournaments/{id}", { path: { id }, signal })).name,
    0,
  ).data;
  return (
    <Facts
      of={[
        ...termsOf(game),
        [t("Tournament"), tournament && <a href={`/tournaments/${id}`}>{tournament}</a>],
        [
          t("Offered again"),
          game.repost_of && <a href={`/games/${game.repost_of}`}>{t("Someone accepted it, and left before play was under way")}</a>,
        ],
        [
          t("Sides"),
          game.status === "waiting" && (game.side === "random" ? t("Drawn by lot") : `${nameOf(game.challenger)}: ${sideName(game.side)}`),
        ],
        [t("For ratings"), ratingRangeText(game.rating_range)],
        [t("When time runs out"), game.on_timeout === "claim" && t("The other player decides")],
        [t("Who can watch"), game.visibility === "private" && t("Only the players")],
        [t("Began"), game.started_at && date(game.started_at)],
        [t("Answer by"), game.expires_at && date(game.expires_at)],
      ]}
    />
  );
}

export function About({ game, events }: { game: Game; events: GameEvent[] }) {
  return (
    <Collapsible title={t("About this game")}>
      <GameFacts game={game} />
      {events
        .flatMap((event) => rulingLine(game, event) ?? [])
        .map((line) => (
          <Line of={line} />
        ))}
      <Buttons>
        <Action run={() => save(api().download("/v1/games/{id}/export", { path: { id: game.id } }))}>{t("Download the game")}</Action>
      </Buttons>
      {game.visibility === "public" && (
        <>
          <FrameCode path={`/v1/games/${game.id}/board.html`} title={t("Board")} width={400} height={480} />
          <Copyable label={t("Picture of the board")} text={`${location.origin}/v1/games/${game.id}/board.png`} />
        </>
      )}
    </Collapsible>
  );
}
