// A leave, as a profile shows it and as a director grants or ends it.
import type { Schemas } from "turnpost";
import { t } from "../language";
import { api, me } from "../session";
import { Field } from "../ui/fields";
import { type FormValues, Form } from "../ui/forms";
import { Collapsible } from "../ui/page";
import { nameOf } from "../words/games";
import { moment } from "../words/times";
import { ReasonField } from "./fields";

export function Leave({ player: { id, username, leave } }: { player: Schemas["Profile"] }) {
  const path = { username };
  function grant(values: FormValues, idempotencyKey: string) {
    const body = { until: values.time("until")!, reason: values.text("leave_reason") };
    return api().post("/v1/players/{username}/leave", { path, body, idempotencyKey });
  }
  const end = (values: FormValues, idempotencyKey: string) =>
    api().post("/v1/players/{username}/leave/end", { path, body: { reason: values.text("end_reason") }, idempotencyKey });
  const directs = me.value?.director && me.value.id !== id;
  return (
    <>
      {leave && (
        <p>
          {t("The director {director} has granted leave until {time}:", {
            director: nameOf(leave.ruling.director),
            time: moment(leave.until),
          })}{" "}
          <q class="text">{leave.ruling.reason}</q>
        </p>
      )}
      {directs && (
        <Collapsible title={t("Put on leave")}>
          <p class="hint">{t("All of their clocks stop from now, and it costs no vacation. The reason is public, so name no illness.")}</p>
          <Form clears submit={t("Grant the leave")} done={t("Done")} run={grant}>
            <Field label={t("Until")} name="until" type="datetime-local" required />
            <ReasonField name="leave_reason" />
          </Form>
        </Collapsible>
      )}
      {directs && leave && (
        <Collapsible title={t("End the leave")}>
          <Form clears submit={t("Start the clocks again")} run={end}>
            <ReasonField name="end_reason" />
          </Form>
        </Collapsible>
      )}
    </>
  );
}
