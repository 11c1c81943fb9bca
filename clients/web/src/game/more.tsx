// The parts of a game's page that open when they are wanted.
import { useState } from "preact/hooks";
import type { Game, Schemas } from "turnpost";
import { t } from "../language";
import { save, useLoad } from "../load";
import { api, variantOf } from "../session";
import { Action, Buttons } from "../ui/actions";
import { Field, Form, Pills, Select } from "../ui/forms";
import { Facts, Fold } from "../ui/page";
import { nameOf, reasonName, type Side, sideName, sides, variantName } from "../words/games";
import { optionName, optionValue } from "../words/options";
import { date, day, hour, pace, span } from "../words/times";
import { checkDice, type Verdict } from "./fairness";
import type { Ply } from "./moves";
import { may } from "./turn";
import type { GameProps } from "./use-game";

const gifts = () => [hour, 12 * hour, day, 3 * day, 7 * day, 14 * day, 30 * day].map((seconds): [number, string] => [seconds, span(seconds)]);

export function Proposals({ game, take }: GameProps) {
  const [path, { version }] = [{ id: game.id }, game];
  return (
    <Fold title={game.dice ? t("Resign, or give time") : t("Draw, resign, and more")}>
      <Buttons>
        {may(game, "offer_draw") && (
          <Action confirm={t("Offer a draw? It stands until your opponent answers or moves.")} run={async (idempotencyKey) => take(await api().post("/v1/games/{id}/draw", { path, body: { action: "offer", version }, idempotencyKey }))}>
            {t("Offer a draw")}
          </Action>
        )}
        {may(game, "offer_takeback") && (
          <Action run={async (idempotencyKey) => take(await api().post("/v1/games/{id}/takeback", { path, body: { action: "offer", version }, idempotencyKey }))}>{t("Ask for a takeback")}</Action>
        )}
        {may(game, "cancel") && (
          <Action confirm={t("Abort the game? It will count for nothing.")} run={async (idempotencyKey) => take(await api().post("/v1/games/{id}/cancel", { path, idempotencyKey }))}>{t("Abort")}</Action>
        )}
        <Action
          look="danger" confirm={game.match ? t("Resign? You will lose the whole match.") : t("Resign? You will lose the game.")}
          run={async (idempotencyKey) => take(await api().post("/v1/games/{id}/resign", { path, idempotencyKey }))}
        >
          {t("Resign")}
        </Action>
      </Buttons>
      {may(game, "offer_concession") && (
        <Form inline look="plain" submit={t("Offer")} confirm={t("Offer to give up this game? If your opponent accepts, it is lost.")} run={async (filled, idempotencyKey) => {
          const level = filled.text("level") as Schemas["ConcessionRequest"]["level"];
          take(await api().post("/v1/games/{id}/concede", { path, body: { action: "offer", level, version }, idempotencyKey }));
        }}>
          <Select label={t("Give up this game as")} name="level" of={["single", "gammon", "backgammon"].map((level) => [level, reasonName(level)])} />
        </Form>
      )}
      {may(game, "give_time") && (
        <Form inline look="plain" submit={t("Give")} run={async (filled, idempotencyKey) => {
          take(await api().post("/v1/games/{id}/clock", { path, body: { action: "give", seconds: filled.number("seconds") }, idempotencyKey }));
        }}>
          <Select label={t("More time for your opponent")} name="seconds" of={gifts()} initial={day} />
        </Form>
      )}
    </Fold>
  );
}

type Terms = Pick<Game, "variant" | "options" | "time_control" | "rated" | "allow_vacation">;

/** What a game and a tournament both have. */
export function termsOf({ variant, options, time_control, rated, allow_vacation }: Terms): Parameters<typeof Facts>[0]["of"] {
  const unusual = variantOf(variant).options.filter((option) => options[option.name] !== option.default && options[option.name] !== undefined);
  return [
    [t("Game"), <a href={`/rules/${variant}`}>{variantName(variant)}</a>],
    ...unusual.map((option): [string, string] => [optionName(option.name), optionValue(options[option.name])]),
    [t("Time"), pace(time_control)],
    [t("Rated"), optionValue(rated)],
    [t("Vacations"), !allow_vacation && t("Do not stop the clock")],
  ];
}

export function GameFacts({ game }: { game: Game }) {
  const id = game.tournament?.id;
  const cup = useLoad(id ?? "", async (signal) => id && (await api().get("/v1/tournaments/{id}", { path: { id }, signal })).name, 0).data;
  const range = game.rating_range;
  return (
    <Facts of={[
      ...termsOf(game),
      [t("Tournament"), cup && <a href={`/tournaments/${id}`}>{cup}</a>],
      [t("Sides"), game.status === "waiting" && (game.side === "random" ? t("Drawn by lot") : `${nameOf(game.challenger)}: ${sideName(game.side)}`)],
      [t("For ratings"), range && `${range.min ?? "…"} – ${range.max ?? "…"}`],
      [t("When time runs out"), game.on_timeout === "claim" && t("The other player decides")],
      [t("Who can watch"), game.visibility === "private" && t("Only the players")],
      [t("Began"), game.started_at && date(game.started_at)],
      [t("Answer by"), game.expires_at && date(game.expires_at)],
    ]} />
  );
}

export function About({ game }: { game: Game }) {
  return (
    <Fold title={t("About this game")}>
      <GameFacts game={game} />
      <Buttons><Action run={() => save(api().download("/v1/games/{id}/export", { path: { id: game.id } }))}>{t("Download the game")}</Action></Buttons>
    </Fold>
  );
}

export function DiceCheck({ game, plies }: { game: Game; plies: Ply[] }) {
  const [verdict, setVerdict] = useState<Verdict>();
  const wrongs = {
    commitment: t("The dice do not check out: the server's secret is not the one that it promised."),
    entropy: t("The dice do not check out: the server has not used this browser's share."),
    roll: t("The dice do not check out: a roll does not follow from the secret."),
  };
  return (
    <Fold title={t("Are the dice fair?")} open={!!game.dice?.seed}>
      <p>{t("Before the game, the server fixed a secret that all rolls follow from, and showed its fingerprint. Once the game is over it shows the secret, and your browser can work out every roll again.")}</p>
      <code>{game.dice?.commitment}</code>
      {game.dice?.seed && plies.length === game.ply && <Buttons><button type="button" onClick={() => setVerdict(checkDice(game, plies))}>{t("Check the dice")}</button></Buttons>}
      <div role="status">
        {verdict?.fair === false && <p class="fault">{wrongs[verdict.wrong]}</p>}
        {verdict?.fair && (
          <p class="good">
            {t("Every roll is right. Rolls checked: {count}.", { count: game.dice?.rolls.length ?? 0 })}{" "}
            {verdict.witnessed ? t("This browser saw the same fingerprint during the game.") : t("This browser did not see the fingerprint during the game, and takes the server's word for it.")}
          </p>
        )}
      </div>
    </Fold>
  );
}

export function Ruling({ game, take }: GameProps) {
  const actions: [Schemas["RulingRequest"]["action"], string][] = [["adjudicate", t("Decide it")], ["give_time", t("Give time")], ["annul", t("Annul it")]];
  const possible = actions.filter(([action]) => action === "annul" || (game.status === "playing" && (action === "adjudicate" || game.deadline)));
  const [chosen, setChosen] = useState("");
  const action = (possible.find(([action]) => action === chosen) ?? possible[0])![0];
  const players = sides.map((side): [string, string] => [side, `${nameOf(game.players[side])} (${sideName(side)})`]);
  return (
    <Fold title={t("A director's ruling")} open={game.awaiting_ruling}>
      <Form clears={false} submit={t("Make the ruling")} done={t("Done")} confirm={t("A ruling cannot be undone. Make it?")} run={async (filled, idempotencyKey) => {
        const body = { action, reason: filled.text("reason"), winner: filled.optional("winner") as Side, side: filled.optional("side") as Side, seconds: filled.number("seconds") };
        take(await api().post("/v1/games/{id}/ruling", { path: { id: game.id }, body, idempotencyKey }));
      }}>
        <Pills key={game.status} label={t("Ruling")} name="action" of={possible} initial={action} onChoice={setChosen} />
        {action === "adjudicate" && <Select label={t("Winner")} name="winner" of={[...players, ["draw", t("Drawn")]]} />}
        {action === "give_time" && <><Select label={t("Player")} name="side" of={players} /><Select label={t("Time")} name="seconds" of={gifts()} initial={day} /></>}
        <Field label={t("Reason")} name="reason" rows={2} required maxLength={1000} hint={t("It is shown with your name, and kept for good.")} />
      </Form>
    </Fold>
  );
}
