import type { Schemas } from "turnpost";
import { t } from "../language";
import { go, query, setQuery } from "../router";
import { api, me, variants } from "../session";
import { Field, Select } from "../ui/fields";
import { DirectorMark, Name, Page, Table, Tabs } from "../ui/page";
import { Paged } from "../ui/paged";
import { variantName } from "../words/games";

function Switch({ board }: { board?: string }) {
  const leaders = `/leaderboards/${board ?? "chess"}`;
  return (
    <Tabs
      label={t("Players")}
      current={board ? leaders : "/players"}
      of={[
        ["/players", t("Members")],
        [leaders, t("Leaderboards")],
      ]}
    />
  );
}

export const ratingText = (rating: Schemas["Rating"]): string => `${rating.rating}${rating.provisional ? "?" : ""}`;

export function Badges({ of }: { of: Schemas["Profile"] }) {
  const badges = [of.bot && t("Computer"), of.suspended && t("Suspended")];
  return (
    <span class="tags">
      <DirectorMark of={of} />
      {badges.map((badge) => badge && <span class="tag">{badge}</span>)}
    </span>
  );
}

export function Players() {
  const search = query("search");
  return (
    <Page title={t("Players")} width="narrow">
      <Switch />
      <Field
        label={t("Find a player")}
        name="search"
        type="search"
        initial={search}
        verbatim
        maxLength={100}
        onText={(text) => setQuery("search", text)}
      />
      <Paged
        id={search}
        empty={t("No one is called that.")}
        read={(cursor, signal) => api().get("/v1/players", { query: { search, cursor }, signal })}
      >
        {(players) => (
          <ul class="list links">
            {players.map((player) => (
              <li key={player.id}>
                <a href={`/players/${player.username}`}>
                  <span>
                    <strong>
                      <bdi>{player.display_name}</bdi>
                    </strong>
                    <small>@{player.username}</small>
                  </span>
                  <Badges of={player} />
                </a>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}

export function Leaderboard({ id: variant }: { id: string }) {
  return (
    <Page title={t("Players")} width="narrow">
      <Switch board={variant} />
      <Select
        label={t("Game")}
        name="variant"
        of={variants.value.map(({ id }) => [id, variantName(id)])}
        initial={variant}
        onChoice={(id) => go(`/leaderboards/${id}`, { replace: true })}
      />
      <Paged
        id={variant}
        empty={t("No rated game has been played yet.")}
        read={(cursor, signal) => api().get("/v1/leaderboards/{variant}", { path: { variant }, query: { cursor }, signal })}
      >
        {(leaders) => (
          <>
            <Table
              label={t("Leaderboards")}
              head={
                <>
                  <th>{t("Place")}</th>
                  <th class="words">{t("Player")}</th>
                  <th>{t("Rating")}</th>
                  <th>{t("Games")}</th>
                </>
              }
            >
              {leaders.map(({ rank, player, rating }) => (
                <tr key={player.id} class={player.id === me.value?.id ? "own" : undefined}>
                  <td>{rank ?? "–"}</td>
                  <td class="words">
                    <Name of={player} />
                  </td>
                  <td>
                    <strong>{ratingText(rating)}</strong>
                  </td>
                  <td>{rating.rated_games}</td>
                </tr>
              ))}
            </Table>
            <p class="hint">{t("A rating with a question mark rests on too few recent games to be ranked.")}</p>
            <p class="hint">{t("A place also needs five rated games against others than the three opponents met most.")}</p>
          </>
        )}
      </Paged>
    </Page>
  );
}
