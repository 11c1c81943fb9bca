import { spans } from "../game/terms";
import { t } from "../language";
import { all, useLoad } from "../load";
import { api, readServer, server } from "../session";
import { Action, Copyable } from "../ui/actions";
import { Field, RadioGroup, Row, Select } from "../ui/fields";
import { Form } from "../ui/forms";
import { Card } from "../ui/page";
import { date, day } from "../words/times";

export const modes = () => ({ open: t("Anyone"), invitation: t("By invitation"), closed: t("No one") });

export function Registration() {
  const invitations = useLoad("", (signal) => all(api().list("/v1/club/invitations", { query: { limit: 200 }, signal }))).data;
  const mode = server.value?.registration;
  return (
    <Card title={t("New members")}>
      <Form
        look="plain"
        submit={t("Save")}
        done={t("Saved")}
        run={async (values, idempotencyKey) => {
          await api().put("/v1/club/registration", { body: { registration: values.text("mode") as "open" }, idempotencyKey });
          await readServer();
        }}
      >
        <RadioGroup label={t("Who can register")} name="mode" of={Object.entries(modes())} initial={mode} />
      </Form>
      {mode === "invitation" && (
        <Form
          submit={t("Make an invitation")}
          run={(values, idempotencyKey) =>
            api().post("/v1/club/invitations", {
              body: { uses: values.number("uses"), expires_in_seconds: values.number("life") },
              idempotencyKey,
            })
          }
        >
          <Row>
            <Field label={t("For this many people")} name="uses" type="number" min={1} max={10000} initial={1} required />
            <Select label={t("It lasts")} name="life" of={spans(day, 14 * day, 90 * day, 365 * day)} initial={14 * day} />
          </Row>
        </Form>
      )}
      {mode === "invitation" &&
        invitations?.map(({ code, uses, players, expires_at: until }) => (
          <div key={code} class="inline">
            <Copyable
              label={t("Used {used} of {uses}, until {date}", { used: players.length, uses, date: date(until) })}
              text={`${location.origin}/register?invitation=${code}`}
            />
            <Action
              confirm={{
                text: t("Revoke the invitation {code}? Its link stops working.", { code }),
                yes: t("Revoke the invitation"),
                dangerous: true,
              }}
              run={(idempotencyKey) => api().delete("/v1/club/invitations/{code}", { path: { code }, idempotencyKey })}
            >
              {t("Revoke")}
            </Action>
          </div>
        ))}
    </Card>
  );
}
