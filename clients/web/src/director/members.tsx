import { useState } from "preact/hooks";
import type { Schemas } from "turnpost";
import { t } from "../language";
import { all, useLoad } from "../load";
import { api, me } from "../session";
import { Action, Buttons, Copyable } from "../ui/actions";
import { Field, PlayerField, RequiredSelect } from "../ui/fields";
import { type FormValues, Form } from "../ui/forms";
import { Card, Name } from "../ui/page";
import type { Confirmation } from "../ui/question";
import { Registration } from "./registration";

export function DirectorMembers() {
  return (
    <div class="columns even">
      <Registration />
      <Members />
    </div>
  );
}

function confirmationOf(values: FormValues): Confirmation {
  const name = values.text("username");
  const confirmations: Record<string, Confirmation> = {
    reset: {
      text: t("Reset the password of {name}? You get a link with which a new one can be set.", { name }),
      yes: t("Reset the password of {name}", { name }),
    },
    suspend: {
      text: t("Suspend {name}? Their clocks run on, and the reason is kept for good.", { name }),
      yes: t("Suspend {name}", { name }),
      dangerous: true,
    },
    erase: {
      text: t("Erase {name}? It cannot be undone, and no one can have that username again.", { name }),
      yes: t("Erase {name}", { name }),
      dangerous: true,
    },
    appoint: { text: t("Make {name} a director? They will have all your powers.", { name }), yes: t("Make {name} a director", { name }) },
  };
  return confirmations[values.text("action")]!;
}

function Members() {
  const [action, setAction] = useState("");
  const [link, setLink] = useState<{ url: string; username: string }>();
  const marked = useLoad("", async (signal) => {
    const list = (query: { director: true } | { suspended: true }) => all(api().list("/v1/players", { query, signal }));
    return (await Promise.all([list({ director: true }), list({ suspended: true })])).flat();
  }).data;
  const actions: Record<string, string> = {
    reset: t("Reset the password"),
    suspend: t("Suspend"),
    appoint: t("Make a director"),
    erase: t("Erase one who was imported by mistake"),
  };
  function choose(chosen: string): void {
    setAction(chosen);
    setLink(undefined);
  }
  async function undo({ director, username }: Schemas["Profile"], idempotencyKey: string): Promise<void> {
    setLink(undefined);
    await api().delete(director ? "/v1/club/directors/{username}" : "/v1/club/suspensions/{username}", {
      path: { username },
      idempotencyKey,
    });
  }
  async function run(values: FormValues, idempotencyKey: string): Promise<void> {
    const [path, confirmed] = [{ username: values.text("username") }, values.text("action")];
    setLink(undefined);
    if (confirmed === "reset") {
      setLink({ ...path, url: (await api().post("/v1/club/password-resets", { body: path, idempotencyKey })).url });
    }
    if (confirmed === "suspend") {
      await api().put("/v1/club/suspensions/{username}", { path, body: { reason: values.text("reason") }, idempotencyKey });
    }
    if (confirmed === "erase") await api().delete("/v1/club/members/{username}", { path, idempotencyKey });
    if (confirmed === "appoint") await api().put("/v1/club/directors/{username}", { path, idempotencyKey });
  }
  return (
    <Card title={t("Members")}>
      <Form submit={actions[action] ?? t("Go on")} done={t("Done")} confirm={confirmationOf} run={run}>
        <PlayerField label={t("Username")} />
        <RequiredSelect label={t("What to do")} name="action" of={Object.entries(actions)} onChoice={choose} />
        {action === "suspend" && (
          <Field
            label={t("Reason")}
            name="reason"
            required
            maxLength={1000}
            hint={t("The player and the directors see it, and it is kept for good. Their clocks run on.")}
          />
        )}
      </Form>
      {link && <Copyable label={t("Give {name} this link. It works once, for two days.", { name: link.username })} text={link.url} />}
      <ul class="list">
        {marked?.map((player) => {
          const name = player.username;
          const confirm = player.director
            ? {
                text: t("Dismiss {name} as a director? Their reset links stop working.", { name }),
                yes: t("Dismiss {name}", { name }),
                dangerous: true,
              }
            : { text: t("Reinstate {name}? They can then play and write again.", { name }), yes: t("Reinstate {name}", { name }) };
          return (
            <li key={player.id}>
              <span>
                <Name of={player} />
                {player.suspended && <small>{t("Suspended")}</small>}
              </span>
              {player.id !== me.value?.id && (
                <Buttons>
                  <Action look="small" confirm={confirm} run={(idempotencyKey) => undo(player, idempotencyKey)}>
                    {player.director ? t("Dismiss") : t("Reinstate")}
                  </Action>
                </Buttons>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
