// Mutes, as a director sets them and as the muted player is told.
import type { Player, Schemas } from "turnpost";
import { t } from "../language";
import { all, useLoad } from "../load";
import { query } from "../router";
import { api, me, muted } from "../session";
import { Action } from "../ui/actions";
import { Field, PlayerField, Select } from "../ui/fields";
import { type FormValues, Form } from "../ui/forms";
import { Card, Name } from "../ui/page";
import { day, moment, span } from "../words/times";

const untilText = (until: string | null) => (until ? t("Until {time}", { time: moment(until) }) : t("Until a director ends it"));

export function MutedNotice() {
  const mute = me.value?.mute;
  if (!mute || !muted()) return null;
  return (
    <p class="fault notice">
      {t("A director has muted you. You can play, but not write to others.")} <q class="text">{mute.reason}</q> ({untilText(mute.until)})
    </p>
  );
}

/** Leads to the form, with the player filled in. */
export function MuteLink({ player }: { player: Player }) {
  return player.username && !player.director ? (
    <a class="button small" href={`/director/mutes?player=${player.username}`}>
      {t("Mute {name}", { name: player.username })}
    </a>
  ) : null;
}

function mute(values: FormValues, idempotencyKey: string) {
  const body = { reason: values.text("reason"), expires_in_seconds: values.number("expires_in_seconds") };
  return api().put("/v1/club/mutes/{username}", { path: { username: values.text("username") }, body, idempotencyKey });
}

export function DirectorMutes() {
  const mutes = useLoad("", (signal) => all(api().list("/v1/club/mutes", { query: { limit: 200 }, signal }))).data;
  const lengths = [1, 7, 30].map((days): [string, string] => [String(days * day), span(days * day)]);
  return (
    <div class="columns even">
      <Card title={t("Mute a member")}>
        <p class="hint">{t("They play as before, but cannot send messages, write in their profile or make tournaments.")}</p>
        <Form submit={t("Mute")} done={t("Done")} run={mute}>
          <PlayerField label={t("Username")} initial={query("player")} />
          <Field
            label={t("Reason")}
            name="reason"
            required
            maxLength={1000}
            hint={t("The player and the directors see it, and it is kept for good. Do not say who has reported them.")}
          />
          <Select label={t("For how long")} name="expires_in_seconds" initial={7 * day} of={[...lengths, ["", untilText(null)]]} />
        </Form>
      </Card>
      {!!mutes?.length && (
        <Card title={t("Muted members")}>
          <ul class="list">
            {mutes.map((mute) => (
              <Muted key={mute.player.id} of={mute} />
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}

function Muted({ of: { player, reason, until } }: { of: Schemas["MutedPlayer"] }) {
  const path = { username: player.username! };
  return (
    <li>
      <span>
        <Name of={player} />
        <small>
          <q class="text">{reason}</q>
        </small>
        <small>{untilText(until)}</small>
      </span>
      <Action look="small" run={(idempotencyKey) => api().delete("/v1/club/mutes/{username}", { path, idempotencyKey })}>
        {t("Unmute")}
      </Action>
    </li>
  );
}
