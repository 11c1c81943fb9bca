import { t } from "../language";
import { useLoad } from "../load";
import { api } from "../session";
import { Action, Buttons } from "../ui/actions";
import { Field, Form, Row } from "../ui/forms";
import { Card, Loaded } from "../ui/page";
import { moment, span } from "../words/times";

export function VacationSettings() {
  const vacation = useLoad("", (signal) => api().get("/v1/me/vacation", { signal }));
  return (
    <Loaded of={vacation}>
      {({ from, until, left_seconds: left }) => (
        <Card>
          <p>{t("While you are away your clocks stand still, except in games that say otherwise. You can still move.")}</p>
          <p>{t("Vacation left this year: {time}", { time: span(left) })}</p>
          {from && until ? (
            <>
              <p class="good">{t("Away from {from} until {until}", { from: moment(from), until: moment(until) })}</p>
              <Buttons><Action run={(idempotencyKey) => api().delete("/v1/me/vacation", { idempotencyKey })}>{t("End the vacation")}</Action></Buttons>
            </>
          ) : (
            <Form submit={t("Book the vacation")} run={(filled, idempotencyKey) => api().put("/v1/me/vacation", { body: { from: filled.time("from"), until: filled.time("until") ?? "" }, idempotencyKey })}>
              <Row>
                <Field label={t("From")} name="from" type="datetime-local" hint={t("Leave it empty to begin now.")} />
                <Field label={t("Until")} name="until" type="datetime-local" required />
              </Row>
            </Form>
          )}
        </Card>
      )}
    </Loaded>
  );
}
