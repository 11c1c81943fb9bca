// What has been written to the whole club, or with a tournament's id to its players.
import type { ComponentChildren } from "preact";
import type { Schemas } from "turnpost";
import { t } from "../language";
import { ReportTournament } from "../moderation/report-form";
import { api, me, suspended } from "../session";
import { Action } from "../ui/actions";
import { Field } from "../ui/fields";
import { Form } from "../ui/forms";
import { Card, Collapsible, Name, Section } from "../ui/page";
import { Paged } from "../ui/paged";
import { Paragraphs } from "../ui/paragraphs";
import { nameOf } from "../words/games";
import { moment } from "../words/times";

/** The announcements by `reportable`, who is the tournament's organizer, get a form that reports it. */
export function Announcements({ tournament, reportable }: { tournament?: string; reportable?: string }) {
  const read = (cursor: string | undefined, signal: AbortSignal) =>
    tournament
      ? api().get("/v1/tournaments/{id}/announcements", { path: { id: tournament }, query: { cursor, limit: 3 }, signal })
      : api().get("/v1/club/announcements", { query: { cursor, limit: 10 }, signal });
  return (
    <Paged id={tournament ?? ""} topic="news" empty={t("None yet.")} read={read}>
      {(all) =>
        all.map((one) => (
          <Announcement key={one.id} of={one}>
            {tournament && one.author.id === reportable && (
              <Collapsible title={t("Report this announcement")}>
                <ReportTournament id={tournament} />
              </Collapsible>
            )}
          </Announcement>
        ))
      }
    </Paged>
  );
}

function Announcement({ of: { id, author, at, text }, children }: { of: Schemas["Announcement"]; children: ComponentChildren }) {
  const removal = {
    text: t("Remove this announcement by {name}? Mail and pushes that have been sent stay.", { name: nameOf(author) }),
    yes: t("Remove the announcement"),
    dangerous: true,
  };
  return (
    <Card>
      <div class="heading">
        <small>
          <Name of={author} /> {author.username && `@${author.username}`} · {moment(at)}
        </small>
        {me.value?.director && (
          <Action
            look="small"
            confirm={removal}
            run={(idempotencyKey) => api().delete("/v1/announcements/{id}", { path: { id }, idempotencyKey })}
          >
            {t("Remove")}
          </Action>
        )}
      </div>
      <Paragraphs text={text} />
      {children}
    </Card>
  );
}

export function AnnouncementForm({ tournament }: { tournament?: string }) {
  const question = tournament
    ? t("Send this to all players of the tournament? It cannot be changed afterwards.")
    : t("Send this to every member of the club? It cannot be changed afterwards.");
  return (
    <Form
      clears
      submit={t("Send")}
      confirm={() => ({ text: question, yes: t("Send the announcement") })}
      run={(values, idempotencyKey) => {
        const request = { body: { text: values.text("text") }, idempotencyKey };
        return tournament
          ? api().post("/v1/tournaments/{id}/announcements", { ...request, path: { id: tournament } })
          : api().post("/v1/club/announcements", request);
      }}
    >
      <Field label={t("New announcement")} name="text" rows={4} maxLength={5000} required />
    </Form>
  );
}

/** Shows a tournament's announcements to those who may read them. */
export function TournamentAnnouncements({ of: { id, organizer, players, invited } }: { of: Schemas["Tournament"] }) {
  const leads = me.value?.director || me.value?.id === organizer.id;
  if (!leads && ![...players, ...invited].some((player) => player.id === me.value?.id)) return null;
  return (
    <Section title={t("Announcements")}>
      <Announcements tournament={id} reportable={leads ? undefined : organizer.id} />
      {leads && !suspended() && (
        <Collapsible title={t("Write to the players")}>
          <AnnouncementForm tournament={id} />
        </Collapsible>
      )}
    </Section>
  );
}
