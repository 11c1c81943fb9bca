import type { ComponentChildren } from "preact";
import type { Schemas } from "turnpost";
import { t } from "../language";
import { saveFile } from "../load";
import { Buttons, Copyable } from "../ui/actions";
import { variantName, word } from "../words/games";
import { date } from "../words/times";

type Report = Schemas["MemberImport"];
type Member = Schemas["ImportedMember"];

const countOf = (report: Report, status: string): number => report.members.filter((member) => member.status === status).length;
const isLeftOut = ({ status }: Member): boolean => status === "exists" || status === "erased";

export const changesOf = (report: Report): number => countOf(report, "added") + countOf(report, "renewed");

export function Faults({ of }: { of: Schemas["Fault"][] }) {
  return (
    <>
      <p class="fault" role="alert">
        {t("Nobody is imported. Mend these rows in your spreadsheet, save it, and choose the file again.")}
      </p>
      <ul class="rows">
        {of.map(({ row, column, detail }) => (
          <li>
            <strong>
              {t("Row {row}", { row })}
              {column && ` · ${column}`}
            </strong>
            <span>{detail}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Shows an import or its dry run. The rows that are left out come first, since they may need a word from the director. */
export function ImportReport({ of, children }: { of: Report; children?: ComponentChildren }) {
  const counts = { added: countOf(of, "added"), renewed: countOf(of, "renewed"), others: of.members.length - changesOf(of) };
  const links = of.links_csv;
  return (
    <>
      <p role="status">
        <strong>{of.dry_run ? t("Nothing is imported yet.") : t("The list is imported.")}</strong>{" "}
        {t("New members: {added}. With a new link: {renewed}. Unchanged: {others}.", counts)}
      </p>
      {of.ignored_columns.length > 0 && (
        <p class="notable">{t("These columns are not read: {columns}.", { columns: of.ignored_columns.join(", ") })}</p>
      )}
      {links && <p>{t("Give each link to its member alone. To see the links again later, choose the same file.")}</p>}
      {(children || links) && (
        <Buttons>
          {children}
          {links && (
            <button type="button" class="primary" onClick={() => saveFile(new Blob([links], { type: "text/csv" }), "links.csv")}>
              {t("Save the links")}
            </button>
          )}
        </Buttons>
      )}
      <ul class="rows">
        {[...of.members.filter(isLeftOut), ...of.members.filter((member) => !isLeftOut(member))].map((member) => (
          <Row key={member.row} of={member} />
        ))}
      </ul>
    </>
  );
}

function Row({ of }: { of: Member }) {
  const ratings = Object.entries(of.ratings).map(([variant, rating]) => `${variantName(variant)} ${rating}`);
  return (
    <li>
      <strong>
        {t("Row {row}", { row: of.row })} · {of.username}
      </strong>
      <span>
        <bdi>{of.name}</bdi>
        {[of.email, ...ratings].filter(Boolean).map((part, n) => (n > 0 || of.name ? ` · ${part}` : part))}
      </span>
      <small class={isLeftOut(of) ? "notable" : undefined}>{outcome(of)}</small>
      {of.url && <Copyable label={t("Link for {name}", { name: of.username })} text={of.url} />}
    </li>
  );
}

function outcome({ status, link, account_name: name = "", shares_email_with: row, expires_at: expiry }: Member): string {
  const until = expiry ? date(expiry) : "";
  const sentences = [
    word(status, {
      added: t("New member."),
      renewed: t("Gets a new link."),
      waiting: t("Has not chosen a password yet."),
      exists: t("Left out: {name} has this username already. If that is somebody else, choose another.", { name }),
      erased: t("Left out: an erased account had this username, so it cannot be used again."),
    }),
    link &&
      word(link, {
        mail: t("The link goes by mail, and works until {until}.", { until }),
        list: t("You hand out the link, which works until {until}.", { until }),
        other_director: t("Another director has the link."),
        expired: t("The link works no more."),
      }),
    row && t("Has the same address as row {row}.", { row }),
  ];
  return sentences.filter(Boolean).join(" ");
}
