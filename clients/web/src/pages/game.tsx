import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board, sceneOf } from "../board/board";
import { useDraft } from "../board/draft";
import { TypedMove } from "../board/prompts";
import { About } from "../game/about";
import { Challenge } from "../game/challenge";
import { SavedLinesLink } from "../game/conditionals";
import { DiceCheck } from "../game/dice-check";
import { Happened } from "../game/happened";
import { areCurrent, useEvents, usePlies } from "../game/history";
import { Messages, useMessages } from "../game/messages";
import { MoveList, Stepper, usePastScene } from "../game/moves";
import { NextGame, Rematch } from "../game/next";
import { Note } from "../game/note";
import { Offers } from "../game/offers";
import { Proposals } from "../game/proposals";
import { huffedSince, lastOwnMove } from "../game/recap";
import { possibleRulings, Ruling } from "../game/ruling";
import { Seat } from "../game/seat";
import { Status } from "../game/status";
import { may, Turn } from "../game/turn";
import { type GameProps, useGame } from "../game/use-game";
import { t } from "../language";
import { refused } from "../load";
import { HowYouAreTold, PushOffer } from "../push/controls";
import { dismissPushes } from "../push/subscription";
import { query, setQuery } from "../router";
import { isNewcomer, me, variantOf } from "../session";
import { autoRollHint } from "../settings/profile";
import { SettingSwitch } from "../settings/switch";
import { Buttons, useTask } from "../ui/actions";
import { Page, Pending } from "../ui/page";
import { mySide, other, pairing, viewOf } from "../words/games";
import { DisplayedError } from "../words/problems";
import { LoginForm } from "./login-form";

export function GamePage({ id }: { id: string }) {
  const { update, ...read } = useGame(id);
  const game = read.data;
  // It is kept here, since the challenge is read anew when a newcomer registers to accept it.
  const accepting = useTask();
  const wasInvitation = useRef(false);
  if (game) wasInvitation.current = !game.opponent;
  if (!game) {
    const error = refused(read.error) && read.error.code === "not_found" ? notShown(wasInvitation.current) : read.error;
    return <Pending of={{ error }}>{me.value || wasInvitation.current ? undefined : <LoginForm begins="login" />}</Pending>;
  }
  return game.started_at ? <Play game={game} update={update} /> : <Challenge game={game} update={update} task={accepting} />;
}

/** The server does not say whether a private game exists, so only a page that has shown the invitation can be sure. */
function notShown(wasInvitation: boolean): DisplayedError {
  return new DisplayedError(
    wasInvitation
      ? t("This invitation is no longer open: someone else has taken it, or it was withdrawn. Ask for a new link.")
      : t("This game is private, or does not exist. If you were invited, the invitation has been taken or withdrawn, or has expired."),
  );
}

function Play({ game, update }: GameProps) {
  const [flipped, setFlipped] = useState(false);
  const view = flipped ? other(viewOf(game)) : viewOf(game);
  const plies = usePlies(game);
  const events = useEvents(game);
  const messages = useMessages(game);
  const asked = /^\d+$/.test(query("ply")) ? Number(query("ply")) : game.ply;
  const [at, past] = [Math.min(asked, game.ply), asked < game.ply];
  const show = (ply: number) => setQuery("ply", ply < game.ply ? String(ply) : "");
  const earlier = usePastScene(game, plies, past ? at : undefined);

  const moves = may(game, "move") && !past;
  const present = { ...sceneOf(game), huffed: areCurrent(plies, game) ? huffedSince(game, plies) : [] };
  const draft = useDraft(may(game, "move") ? game : undefined, present);
  const scene = past ? (earlier ?? present) : draft.scene;
  const playing = mySide(game);
  const waits = playing && game.turn && game.turn !== playing;
  const hasMoved = !!lastOwnMove(game, plies);
  useEffect(() => {
    if (!document.hidden) dismissPushes(game.id).catch(() => undefined);
  }, [game.version]);
  return (
    <Page title={pairing(game)} width="wide" quiet>
      <div class="game">
        <div class={`stage ${variantOf(game.variant).family}`}>
          <Seat game={game} side={other(view)} scene={scene} ply={at} />
          <Board variant={variantOf(game.variant)} view={view} scene={scene} input={moves ? draft.input : undefined} />
          <Seat game={game} side={view} scene={scene} ply={at} />
        </div>
        <div class="stack">
          <ActionCard drafting={!past && !!(draft.move || draft.steps.length || draft.choices)}>
            <Status game={game} past={past} />
            <Offers game={game} update={update} plies={plies} />
            <Happened game={game} events={events} plies={plies} messages={messages} />
            {/* It keeps its room, so that the buttons below stay under the finger. */}
            {may(game, "move") && (
              <div inert={past}>
                <Turn key={game.position} game={game} update={update} draft={draft} />
              </div>
            )}
            {playing && game.ended_at && <Rematch game={game} />}
            {waits && hasMoved && <PushOffer />}
            <NextGame game={game} />
            {waits && <SavedLinesLink game={game} />}
          </ActionCard>
          {playing && isNewcomer.value && !hasMoved && <HowYouAreTold />}
          <section class="card">
            <Stepper at={at} last={game.ply} show={show} flip={() => setFlipped(!flipped)} />
            <MoveList game={game} plies={plies} at={at} show={show} />
            {moves && <TypedMove draft={draft} legal={game.legal_moves ?? []} />}
            <Buttons>
              {past && (
                <button type="button" class="primary grow" onClick={() => show(game.ply)}>
                  {t("Back to the present")}
                </button>
              )}
              <a class="button grow" href={`/games/${game.id}/analysis${past ? `?ply=${at}` : ""}`}>
                {playing && game.turn && !past && !moves ? t("Try moves, and plan your answers") : t("Try moves")}
              </a>
            </Buttons>
            {may(game, "resign") && game.options.cube && <SettingSwitch name="auto_roll" label={t("Roll for me")} hint={autoRollHint()} />}
          </section>
          {playing && <Messages game={game} messages={messages} />}
          {playing && <Note game={game} />}
          {may(game, "resign") && <Proposals game={game} update={update} plies={plies} />}
          {game.dice && <DiceCheck game={game} plies={plies} />}
          <About game={game} events={events} />
          {me.value?.director && possibleRulings(game).length > 0 && <Ruling game={game} update={update} />}
        </div>
      </div>
    </Page>
  );
}

/** The card with what the player can do now. It takes the focus when a focused button in it disappears. */
function ActionCard({ drafting, children }: { drafting: boolean; children: ComponentChildren }) {
  const card = useRef<HTMLElement>(null);
  const focused = card.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused && document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  });
  return (
    <section ref={card} tabIndex={-1} class={drafting ? "card now drafting" : "card now"}>
      {children}
    </section>
  );
}
