// The buttons with which a director clears the text of a profile or a tournament.
import { t } from "../language";
import { api } from "../session";
import { Action } from "../ui/actions";

function Clear({ label, question, run }: { label: string; question: string; run: (idempotencyKey: string) => unknown }) {
  const text = `${question} ${t("The author is told. It cannot be undone, and reports lose the text too.")}`;
  return (
    <Action look="small" confirm={{ text, yes: label, dangerous: true }} run={run}>
      {label}
    </Action>
  );
}

export function ClearProfile({ username }: { username: string }) {
  const clear = (body: { display_name: true } | { bio: true }) => (idempotencyKey: string) =>
    api().post("/v1/players/{username}/clear", { path: { username }, body, idempotencyKey });
  const name = username;
  return (
    <>
      <Clear label={t("Clear the name")} question={t("Clear the name of {name}?", { name })} run={clear({ display_name: true })} />
      <Clear label={t("Clear the bio")} question={t("Clear the bio of {name}?", { name })} run={clear({ bio: true })} />
    </>
  );
}

export function ClearTournament({ id }: { id: string }) {
  const clear = (body: { name: true } | { description: true }) => (idempotencyKey: string) =>
    api().post("/v1/tournaments/{id}/clear", { path: { id }, body, idempotencyKey });
  return (
    <>
      <Clear label={t("Clear the name")} question={t("Clear the tournament's name?")} run={clear({ name: true })} />
      <Clear label={t("Clear the description")} question={t("Clear the tournament's description?")} run={clear({ description: true })} />
    </>
  );
}
