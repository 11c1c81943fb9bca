import { useState } from "preact/hooks";
import { Problem, type Schemas } from "turnpost";
import { language, t } from "../language";
import { csvSeparator, randomHex, save, useLoad } from "../load";
import { api, server } from "../session";
import { Action, Buttons } from "../ui/actions";
import { Check } from "../ui/fields";
import { Card, Loaded } from "../ui/page";
import { DisplayedError } from "../words/problems";
import { Faults, ImportReport, changesOf } from "./import-report";

/** A file as it was when it was chosen, so that what is imported is what the dry run has shown. */
interface Chosen {
  id: string;
  name: string;
  bytes: Uint8Array;
}

const maxBytes = 1 << 20;

export function DirectorList() {
  const [file, setFile] = useState<Chosen>();
  async function choose(input: HTMLInputElement): Promise<void> {
    const chosen = input.files?.[0];
    if (!chosen) return;
    setFile({ id: randomHex(), name: chosen.name, bytes: new Uint8Array(await chosen.slice(0, maxBytes + 1).arrayBuffer()) });
    input.value = ""; // so that the same file can be chosen again once it is mended
  }
  return (
    <>
      <Card title={t("Import members")}>
        <p>
          {t(
            "Save your spreadsheet as CSV. It needs the column username, and can have name, email, and a starting rating under chess, dam \
or another game. You see what will happen before anything is imported.",
          )}
        </p>
        <label class="field">
          <span>{t("List of members")}</span>
          <input type="file" onChange={(event) => void choose(event.currentTarget)} />
        </label>
      </Card>
      {file && <Import key={file.id} file={file} />}
      <Card title={t("Export members")}>
        <p>{t("The file has every member's name, mail address and ratings, and says who has not chosen a password yet.")}</p>
        <Buttons>
          <Action run={() => save(api().download("/v1/club/members", { query: { separator: csvSeparator() } }))}>
            {t("Download the list")}
          </Action>
        </Buttons>
      </Card>
    </>
  );
}

function Import({ file }: { file: Chosen }) {
  const [renew, setRenew] = useState(false);
  const [mail, setMail] = useState(true);
  const [done, setDone] = useState<Schemas["MemberImport"]>();
  const [anyWaiting, setAnyWaiting] = useState(false);
  const body = file.bytes;
  async function dryRun(signal: AbortSignal): Promise<Schemas["MemberImport"]> {
    const planned = await api().post("/v1/club/members", { body, query: { dry_run: true, renew, mail }, signal });
    setAnyWaiting(planned.members.some(({ status }) => status === "waiting" || status === "renewed"));
    return planned;
  }
  async function run(idempotencyKey: string): Promise<void> {
    setDone(await api().post("/v1/club/members", { body, query: { renew, mail }, idempotencyKey }));
  }
  const plan = useLoad(`${renew} ${mail}`, dryRun, language());
  if (done) {
    return (
      <Card title={file.name}>
        <ImportReport of={done} />
      </Card>
    );
  }
  if (plan.error instanceof Problem && plan.error.faults.length > 0) {
    return (
      <Card title={file.name}>
        <Faults of={plan.error.faults} />
      </Card>
    );
  }
  return (
    <Card title={file.name}>
      {anyWaiting && (
        <Check
          label={t("Give a new link to those who have not chosen a password yet")}
          hint={t("Their earlier links stop working, and they get the name, the address and the ratings in this list.")}
          name="renew"
          initial={renew}
          onCheck={setRenew}
        />
      )}
      {server.value?.sends_mail && (
        <Check label={t("Mail the link to those who have an address")} name="mail" initial={mail} onCheck={setMail} />
      )}
      <Loaded of={{ ...plan, error: worded(plan.error) }}>
        {(planned) => (
          <ImportReport of={planned}>
            {(changesOf(planned) > 0 || planned.members.some(({ link }) => link === "list")) && (
              <Action look="primary" run={run}>
                {changesOf(planned) > 0 ? t("Import") : t("Show the links again")}
              </Action>
            )}
          </ImportReport>
        )}
      </Loaded>
    </Card>
  );
}

/** The server says why a file is no list, in the director's language. */
function worded(error: unknown): unknown {
  const ofFile = error instanceof Problem && (error.code === "invalid_file" || error.code === "too_large");
  return ofFile ? new DisplayedError(t("The list cannot be read: {cause}.", { cause: error.detail })) : error;
}
