import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "turnpost";
import { changes } from "../changes";
import { language, locale, t } from "../language";
import { useLoad } from "../load";
import { isTrouble } from "../news/headlines";
import { useSeen } from "../news/unread";
import { api, me } from "../session";
import { Action, Buttons } from "../ui/actions";
import { PasswordField } from "../ui/fields";
import { Form } from "../ui/forms";
import { Facts, Loaded } from "../ui/page";
import { word } from "../words/games";
import { moment } from "../words/times";

export function DirectorStatus() {
  const status = useLoad("", (signal) => api().get("/v1/club/status", { signal }), `${changes.value} ${language()}`);
  useSeen(isTrouble, !!status.data);
  return <Loaded of={status}>{(loaded) => <Report of={loaded} />}</Loaded>;
}

function Report({ of: { level, node, certificate, mail, backup, disks, deliveries, other_nodes } }: { of: Schemas["Status"] }) {
  const summary = {
    ok: t("All is in order."),
    warning: t("The server works, but some things are worth a look."),
    problem: t("Something needs to be put right. If you do not run the server yourself, show this page to whoever does."),
  };
  const channels = { mail: t("Mail"), push: t("Notifications on devices"), webhook: t("Webhooks") };
  return (
    <>
      <p class={level === "problem" ? "fault" : "good"}>{word(level, summary)}</p>
      {node && (
        <p class="node">
          {t(
            "The node {node} has answered. The certificate, the mail, the backup and the disks below are its own. \
Of other nodes it knows only the troubles that they have reported, and not whether they run.",
            { node },
          )}
        </p>
      )}
      <div class="findings">
        {other_nodes.map((other) => (
          <Part title={other.node} finding={other.finding}>
            <Facts of={[[t("Reported"), moment(other.reported_at)]]} />
          </Part>
        ))}
        <Part title={t("Certificate")} finding={certificate.finding}>
          <Facts
            of={[
              [t("Domain"), certificate.domain],
              [t("Valid until"), certificate.expires_at && moment(certificate.expires_at)],
              [t("Next try"), certificate.retry_at && moment(certificate.retry_at)],
            ]}
          />
        </Part>
        <Part title={t("Mail")} finding={mail.finding}>
          {mail.finding.state !== "off" && <MailTest />}
        </Part>
        <Part title={t("Backups")} finding={backup.finding}>
          <Facts
            of={[
              [t("Last backup"), backup.made_at && moment(backup.made_at)],
              [t("Size"), size(backup.bytes)],
            ]}
          />
          <Download of={backup} />
        </Part>
        {disks.map((disk) => (
          <Part title={titleOf(disk)} finding={disk.finding}>
            <Facts
              of={[
                [t("Free"), size(disk.free_bytes)],
                [t("Should be free"), size(disk.wanted_bytes)],
                [t("Size"), size(disk.total_bytes)],
              ]}
            />
          </Part>
        ))}
        <Part title={t("Deliveries")} finding={deliveries.finding}>
          <Facts
            of={deliveries.failing.map(({ channel, recipients, since }) => [
              word(channel, channels),
              t("Recipients: {count}, since {time}", { count: recipients, time: moment(since) }),
            ])}
          />
        </Part>
      </div>
    </>
  );
}

function titleOf({ holds_data, holds_backups }: Schemas["DiskStatus"]): string {
  if (!holds_data) return t("The disk of the backups");
  return holds_backups ? t("The disk of the data and the backups") : t("The disk of the data");
}

function size(bytes: number | null): string | undefined {
  if (bytes === null) return undefined;
  const [unit, scale] = bytes >= 1e9 ? ["gigabyte", 1e9] : ["megabyte", 1e6];
  return (bytes / scale).toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits: 1 });
}

function Part({ title, finding, children }: { title: string; finding: Schemas["Finding"]; children: ComponentChildren }) {
  const levels = { ok: t("In order"), warning: t("Worth a look"), problem: t("Not in order") };
  return (
    <section class="card" aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        <span class={`tag ${finding.level}`}>{word(finding.level, levels)}</span>
      </div>
      <p>{withFlags(finding.text)}</p>
      <Said label={t("The cause, for whoever runs the server:")} text={finding.cause} />
      {children}
    </section>
  );
}

/** Sets the flags in a text apart, so that no line ends within one. */
const withFlags = (text: string) => text.split(/(--[a-z-]+)/).map((piece, i) => (i % 2 ? <code>{piece}</code> : piece));

/** The words of a program, which are not translated. */
function Said({ label, text }: { label: string; text?: string }) {
  if (!text) return null;
  return (
    <p>
      <small>{label}</small>
      <samp lang="en">{text}</samp>
    </p>
  );
}

function MailTest() {
  const [test, setTest] = useState<Schemas["MailTest"]>();
  if (!me.value?.email_confirmed) return <a href="/settings/mail">{t("To send a test mail, first confirm your own address.")}</a>;
  async function run(): Promise<void> {
    setTest(undefined);
    setTest(await api().post("/v1/club/mail-tests"));
  }
  return (
    <>
      <Buttons>
        <Action run={run}>{t("Send me a test mail")}</Action>
      </Buttons>
      {test && (
        <div role="status" class={test.finding.level === "ok" ? "good" : "fault"}>
          <p>{withFlags(test.finding.text)}</p>
          <Said label={t("What became of the mail to {address}:", { address: test.to })} text={test.reply ?? test.finding.cause} />
        </div>
      )}
    </>
  );
}

function Download({ of }: { of: Schemas["BackupStatus"] }) {
  if (!of.download_allowed) {
    return (
      <small>
        {withFlags(
          t("A backup holds every secret of the club, so it cannot be downloaded here. To allow that, start the server with {flag}.", {
            flag: "--allow-backup-download",
          }),
        )}
      </small>
    );
  }
  if (!of.made_at) return null;
  // The browser fetches the link by itself, so that a file of any size goes straight to the disk.
  async function download(password: string): Promise<void> {
    const { secret } = await api().post("/v1/club/backup-links", { body: { password } });
    Object.assign(document.createElement("a"), { href: `/v1/backups/${secret}`, download: "" }).click();
  }
  return (
    <Form look="plain" clears submit={t("Download the last backup")} run={(values) => download(values.raw("password"))}>
      <p>{t("The file holds every member's address and messages, and the keys to every account. Keep it where only you can read it.")}</p>
      <PasswordField label={t("Your password")} />
    </Form>
  );
}
