import type { Schemas } from "turnpost";
import { GameList } from "../game/tiles";
import { versionOf } from "../changes";
import { t } from "../language";
import { all, save, useLoad } from "../load";
import { Leave } from "../corrections/leave";
import { ModerateProfile } from "../moderation/folds";
import { api, me, suspended } from "../session";
import { Action, Buttons } from "../ui/actions";
import { RatingGraph } from "../ui/graph";
import { Card, Page, Pending, Section } from "../ui/page";
import { Paged } from "../ui/paged";
import { variantName } from "../words/games";
import { date, moment } from "../words/times";
import { Badges, ratingText } from "./players";

/** Reads a page of a player's games. Only they see their private ones. */
function gamesOf(player: string, query: { limit: number; cursor?: string; variant?: string; status?: "finished" }, signal: AbortSignal) {
  if (player.toLowerCase() === me.value?.username) return api().get("/v1/me/games", { query, signal });
  return api().get("/v1/games", { query: { ...query, player }, signal });
}

export function Profile({ id: username }: { id: string }) {
  const path = { username };
  const read = useLoad(username, (signal) => api().get("/v1/players/{username}", { path, signal }), versionOf("results"));
  const blocks = useLoad("", async (signal) => (me.value ? all(api().list("/v1/me/blocks", { query: { limit: 200 }, signal })) : [])).data;
  const player = read.data;
  if (!player) return <Pending of={read} />;
  const blocked = blocks?.some(({ id }) => id === player.id);
  const name = player.display_name;
  const blocking = {
    text: t("Block {name}? Neither of you can then challenge or write to the other.", { name }),
    yes: t("Block {name}", { name }),
  };
  return (
    <Page title={player.display_name} aside={<Badges of={player} />}>
      <p class="hint">
        @{player.username} · {t("Member since {date}", { date: date(player.created_at) })}
        {player.vacation &&
          ` · ${t("Away from {from} until {until}", { from: moment(player.vacation.from), until: moment(player.vacation.until) })}`}
      </p>
      {player.bio && <p class="text">{player.bio}</p>}
      {me.value && (
        <Buttons>
          {me.value.id === player.id ? (
            <a class="button" href="/settings">
              {t("Edit my profile")}
            </a>
          ) : (
            <>
              {!blocked && !player.suspended && !suspended() && (
                <a class="button primary" href={`/new?opponent=${player.username}`}>
                  {t("Challenge")}
                </a>
              )}
              {blocked ? (
                <Action run={(idempotencyKey) => api().delete("/v1/me/blocks/{username}", { path, idempotencyKey })}>{t("Unblock")}</Action>
              ) : (
                <Action confirm={blocking} run={(idempotencyKey) => api().put("/v1/me/blocks/{username}", { path, idempotencyKey })}>
                  {t("Block")}
                </Action>
              )}
            </>
          )}
        </Buttons>
      )}
      {player.ratings.length > 0 && (
        <div class="columns even">
          {player.ratings.map((rating) => (
            <Record key={rating.variant} username={username} rating={rating} />
          ))}
        </div>
      )}
      <Section title={t("Games")}>
        <Paged
          topic="results"
          id={username}
          empty={player.ratings.length ? t("None that are public. The counts above include private rated games.") : t("None yet.")}
          read={(cursor, signal) => gamesOf(username, { limit: 10, cursor }, signal)}
        >
          {(games) => <GameList games={games} />}
        </Paged>
      </Section>
      <Leave player={player} />
      <ModerateProfile player={player} />
    </Page>
  );
}

function Record({ username, rating }: { username: string; rating: Schemas["Rating"] }) {
  const { variant } = rating;
  const history = useLoad(
    username,
    (signal) => all(api().list("/v1/players/{username}/ratings/{variant}", { path: { username, variant }, query: { limit: 200 }, signal })),
    rating.rating,
  );
  const played = history.data?.filter((change) => !change.start);
  const shown = useLoad(username, (signal) => gamesOf(username, { variant, status: "finished", limit: 1 }, signal), versionOf("results"));
  const counts = [
    [t("Rating"), rating.rated_games || rating.starting_rating ? ratingText(rating) : "–"],
    [t("Won"), rating.wins],
    [t("Drawn|games"), rating.draws],
    [t("Lost"), rating.losses],
    [t("Timeouts"), rating.timeouts],
  ];
  return (
    <Card title={variantName(variant)}>
      <dl class="counts">
        {counts.map(([name, count]) => (
          <div>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {!!played?.length && <RatingGraph changes={played} />}
      {rating.starting_rating && <p class="hint">{t("Began here with the rating {rating}.", { rating: rating.starting_rating })}</p>}
      {!!shown.data?.data.length && (
        <Buttons>
          <Action
            look="small"
            run={() => save(api().download("/v1/players/{username}/games/export", { path: { username }, query: { variant } }))}
          >
            {t("Download the games")}
          </Action>
        </Buttons>
      )}
    </Card>
  );
}
