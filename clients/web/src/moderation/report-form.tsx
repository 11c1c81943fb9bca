// The form with which a player reports a message, a profile or a tournament.
import { useState } from "preact/hooks";
import type { Schemas } from "turnpost";
import { t } from "../language";
import { api } from "../session";
import { Field } from "../ui/fields";
import { Form } from "../ui/forms";

interface Props {
  /** Says what the directors will see. */
  hint: string;
  send: (options: { body: Schemas["ReportRequest"]; idempotencyKey: string }) => Promise<Schemas["ReportReceipt"]>;
}

export function ReportForm({ hint, send }: Props) {
  const [receipt, setReceipt] = useState<Schemas["ReportReceipt"]>();
  if (receipt) {
    return (
      <p class="good" role="status">
        {receipt.waits_for_director
          ? t("Your report is kept, but no one sees it until another director is appointed. No director sees a report about themselves.")
          : t("The directors have your report.")}
      </p>
    );
  }
  return (
    <Form
      submit={t("Send the report")}
      run={async (values, idempotencyKey) => setReceipt(await send({ body: { comment: values.optional("comment") }, idempotencyKey }))}
    >
      <Field
        label={t("Comment (optional)")}
        name="comment"
        rows={2}
        maxLength={1000}
        hint={`${hint} ${t("The author is not told who has reported it.")}`}
      />
    </Form>
  );
}

export function ReportTournament({ id }: { id: string }) {
  return (
    <ReportForm
      hint={t("The directors see the tournament's name, description and announcements.")}
      send={(options) => api().post("/v1/tournaments/{id}/report", { path: { id }, ...options })}
    />
  );
}
