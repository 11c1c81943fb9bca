import type { Schemas } from "turnpost";
import { t } from "../language";
import { ClearProfile, ClearTournament } from "../moderation/clear";
import { MuteLink } from "../moderation/mutes";
import { Announcements } from "../news/announcements";
import { useSeen } from "../news/unread";
import { api } from "../session";
import { Action, Buttons } from "../ui/actions";
import { Card, Facts, Name, Section } from "../ui/page";
import { Paged } from "../ui/paged";
import { word } from "../words/games";
import { moment } from "../words/times";

type Report = Schemas["Report"];

export function DirectorReports() {
  useSeen(({ type }) => type === "report_filed");
  return (
    <>
      <Reports status="open" title={t("Open reports")} empty={t("None. A report about you goes to the other directors alone.")} />
      <Reports status="closed" title={t("Closed reports")} empty={t("None yet.")} />
    </>
  );
}

function Reports({ status, title, empty }: { status: "open" | "closed"; title: string; empty: string }) {
  return (
    <Section title={title}>
      <Paged
        id={status}
        empty={empty}
        read={(cursor, signal) => api().get("/v1/club/reports", { query: { status, limit: 20, cursor }, signal })}
      >
        {(reports) => reports.map((report) => <ReportCard key={report.id} report={report} />)}
      </Paged>
    </Section>
  );
}

function ReportCard({ report }: { report: Report }) {
  const { author, reporter, comment, closed_at: closedAt } = report;
  const kind = word(report.type, { message: t("A message"), profile: t("A profile"), tournament: t("A tournament") });
  const link = report.game ? `/games/${report.game}` : report.tournament && `/tournaments/${report.tournament}`;
  return (
    <Card>
      <Facts
        of={[
          [t("What is reported"), link ? <a href={link}>{kind}</a> : kind],
          [t("Written by"), <Who of={author} at={report.content?.sent_at} />],
          [t("Reported by"), <Who of={reporter} at={report.at} />],
          [t("Comment"), comment && <q class="text">{comment}</q>],
          [t("Closed by"), closedAt && <Who of={report.closed_by} at={closedAt} />],
        ]}
      />
      <Content report={report} />
      {!closedAt && report.tournament && (
        <>
          <h3>{t("Announcements")}</h3>
          <Announcements tournament={report.tournament} />
        </>
      )}
      {!closedAt && <Remedies report={report} />}
    </Card>
  );
}

/** A name with its username, since the name itself may be what is reported. */
function Who({ of, at }: { of: Schemas["Player"] | null; at?: string }) {
  return (
    <>
      <Name of={of} /> <small>{[of?.username && `@${of.username}`, at && moment(at)].filter(Boolean).join(" · ")}</small>
    </>
  );
}

function Content({ report: { content, cleared } }: { report: Report }) {
  if (!content) return <p class="hint">{t("The text was erased with its author's account.")}</p>;
  return (
    <>
      <blockquote class="reported">
        {content.name && (
          <strong>
            <bdi>{content.name}</bdi>
          </strong>
        )}
        {content.text && <p class="text">{content.text}</p>}
      </blockquote>
      {cleared && <p class="hint">{t("A director has cleared some of this text since.")}</p>}
    </>
  );
}

function Remedies({ report: { id, type, author, tournament } }: { report: Report }) {
  return (
    <Buttons>
      <Action look="small" run={(idempotencyKey) => api().post("/v1/club/reports/{id}/close", { path: { id }, idempotencyKey })}>
        {t("Close the report")}
      </Action>
      {type === "profile" && author.username && <ClearProfile username={author.username} />}
      {tournament && <ClearTournament id={tournament} />}
      <MuteLink player={author} />
    </Buttons>
  );
}
