import type { Game } from "turnpost";
import { GameList, Tiles } from "../game/tiles";
import { symbol } from "../board/scene";
import { numbered, type Topic, updated, versionOf, waiting } from "../changes";
import { t } from "../language";
import { all, useLoad } from "../load";
import { News, Restored } from "../news/list";
import { HowYouAreTold } from "../push/controls";
import { go } from "../router";
import { api, club, isNewcomer, practice, suspended, variantOf } from "../session";
import { UnconfirmedAddress } from "../settings/mail";
import { Action } from "../ui/actions";
import { Icon } from "../ui/icons";
import { Card, Empty, Loaded, Page, Section } from "../ui/page";
import { Paged } from "../ui/paged";
import { isMine, variantName } from "../words/games";
import { LoginForm } from "./login-form";

const mainGames = ["chess", "dam", "backgammon"];

export function Welcome() {
  const games = useLoad("", (signal) => api().get("/v1/games", { query: { status: "playing", limit: 4 }, signal })).data?.data;
  const art = [
    ["black", "knight", "chess"],
    ["white", "king", "chess"],
    ["black", "king", "draughts"],
    ["white", "man", ""],
  ] as const;
  const { name, logo_url: logo } = club.value ?? {};
  const pitch = t("Chess, draughts and backgammon, at your own pace");
  return (
    <Page title={t("Welcome")} quiet>
      <div class="columns welcome">
        <div class="pitch">
          {logo ? (
            <img class="logo" src={logo} alt="" />
          ) : (
            <div class="parade" aria-hidden="true">
              {art.map(([side, kind, family]) => (
                <svg viewBox="0 0 100 100">
                  <use href={symbol({ side, kind }, family)} />
                </svg>
              ))}
            </div>
          )}
          <h2>{name ?? pitch}</h2>
          {name && <p>{pitch}</p>}
          <p>{t("Make your move when it suits you. Your opponent has days to answer, and you are told when it is your turn.")}</p>
        </div>
        <LoginForm begins="register" />
      </div>
      {!!games?.length && (
        <Section title={t("Being played now")} aside={<a href="/watch">{t("See all")}</a>}>
          <Tiles games={games} />
        </Section>
      )}
    </Page>
  );
}

function useMyGames(status: "playing" | "waiting", topic?: Topic): Game[] | undefined {
  const read = (signal: AbortSignal) => numbered(() => all(api().list("/v1/me/games", { query: { status, limit: 200 }, signal })));
  const list = useLoad(status, read, versionOf(topic)).data;
  return list && updated(list, (game) => game.status === status && (status === "waiting" || isMine(game)));
}

export function Home() {
  const inPlay = useMyGames("playing");
  // An open challenge comes back, with no notification of its own, when its accepter leaves.
  const challenges = useMyGames("waiting", "results");
  const mine = inPlay && challenges && [...inPlay, ...challenges];
  const open = useLoad("", (signal) => api().get("/v1/games", { query: { open: true }, signal })).data?.data.filter(
    (game) => !isMine(game),
  );
  const rest = (waiting.value && mine?.filter((game) => !waiting.value?.some((other) => other.id === game.id))) ?? [];
  const [playing, sent] = [rest.filter((game) => game.started_at), rest.filter((game) => !game.started_at)];
  const idle = mine?.length === 0;
  return (
    <Page
      title={t("My games")}
      aside={
        !suspended() && (
          <a class="button primary" href="/new">
            <Icon name="plus" />
            {t("New game")}
          </a>
        )
      }
    >
      <Restored />
      {isNewcomer.value ? <HowYouAreTold /> : <UnconfirmedAddress linked />}
      {idle ? (
        <FirstGame />
      ) : (
        <Section title={t("Waiting for you")}>
          <Loaded of={{ data: mine && waiting.value }}>
            {(games) => (games.length ? <Tiles mine games={games} /> : <Empty>{t("Nothing waits for you just now.")}</Empty>)}
          </Loaded>
        </Section>
      )}
      <News />
      {playing.length > 0 && (
        <Section title={t("Waiting for your opponents")}>
          <Tiles mine games={playing} />
        </Section>
      )}
      {sent.length > 0 && (
        <Section title={t("Your challenges")}>
          <GameList mine games={sent} />
        </Section>
      )}
      {!!open?.length && (
        <Section title={t("Looking for an opponent")}>
          <GameList games={open} />
        </Section>
      )}
      {mine && !idle && <FirstGame />}
      <Section title={t("Finished games")}>
        <Paged
          id=""
          topic="results"
          empty={t("None yet.")}
          read={(cursor, signal) => api().get("/v1/me/games", { query: { status: "finished", limit: 5, cursor }, signal })}
        >
          {(games) => <GameList mine games={games} />}
        </Paged>
      </Section>
    </Page>
  );
}

/** Shows buttons that start a game on the default terms. */
function FirstGame() {
  if (suspended()) return null;
  const starts = (opponent?: string) =>
    mainGames.map((variant) => (
      <Action
        run={async (idempotencyKey) => {
          const body = opponent ? { variant, opponent, side: "white" as const, time_control: { kind: "none" } } : { variant };
          go(`/games/${(await api().post("/v1/games", { body: { ...body, visibility: "private" }, idempotencyKey })).id}`);
        }}
      >
        {variantOf(variant).family === "draughts" ? t("Dam") : variantName(variant)}
      </Action>
    ));
  return (
    <div class="columns even">
      {practice.value && (
        <Card title={t("Practise against the computer")}>
          <p>{t("It answers at once, and there is no clock.")}</p>
          <div class="buttons snug">{starts(practice.value)}</div>
        </Card>
      )}
      <Card title={t("Invite a friend")}>
        <p>{t("You get a link to send. Each of you has three days for a move.")}</p>
        <div class="buttons snug">{starts()}</div>
      </Card>
    </div>
  );
}
