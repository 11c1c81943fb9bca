import type { Account } from "turnpost";
import { t } from "../language";
import { useLoad } from "../load";
import { go, here } from "../router";
import { modes } from "../director/registration";
import { api, club, me, readMe, readServer, server } from "../session";
import { Field, RadioGroup } from "../ui/fields";
import { Form, type FormValues } from "../ui/forms";
import { Card, Empty, Loaded, Page } from "../ui/page";
import { LoginForm } from "./login-form";

/** The link's secret. It is kept here too, since the way to the login page and back loses the address's fragment. */
let secret = "";

/** The page of the link that the server prints while the club has no director. */
export function Setup() {
  secret = here.value.hash.slice(1) || secret;
  const directors = useLoad("directors", (signal) => api().get("/v1/players", { query: { director: true, limit: 1 }, signal }));
  function content(taken: boolean) {
    if (me.value?.director) return <NameTheClub />;
    if (taken) return <Empty>{t("The club has a director already, so this link no longer works.")}</Empty>;
    if (!secret) return <Empty>{t("The link is not whole. Copy all of it from what the server has printed.")}</Empty>;
    return (
      <>
        <p>{t("This link makes you the club's director. It works once.")}</p>
        {me.value ? <AsAccount account={me.value} /> : <LoginForm begins="register" directorToken={secret} then={finish} />}
      </>
    );
  }
  return (
    <Page title={t("Set up your club")} width="narrow">
      <Loaded of={directors}>{({ data }) => content(data.length > 0)}</Loaded>
    </Page>
  );
}

/** Takes the secret out of the address once the player is a director. One who has only logged in is asked first. */
function finish(): void {
  if (me.peek()?.director) go("/setup", { replace: true });
}

function NameTheClub() {
  async function save(values: FormValues, idempotencyKey: string): Promise<void> {
    club.value = await api().patch("/v1/club", { body: { name: values.text("name") }, idempotencyKey });
    const registration = values.text("mode") as "open";
    if (registration !== server.value?.registration) await api().put("/v1/club/registration", { body: { registration } });
    await readServer();
    go("/director/list", { replace: true });
  }
  return (
    <Card>
      <Form submit={t("Go on")} run={save}>
        <p>{t("You are a director. Name the club, and then bring in its members.")}</p>
        <Field label={t("The club's name")} name="name" initial={club.value?.name ?? ""} maxLength={100} autocomplete="off" />
        <RadioGroup label={t("Who can register")} name="mode" of={Object.entries(modes())} initial={server.value?.registration} />
      </Form>
    </Card>
  );
}

function AsAccount({ account }: { account: Account }) {
  async function become(_: unknown, idempotencyKey: string): Promise<void> {
    await api().post("/v1/club/first-director", { body: { director_token: secret }, idempotencyKey });
    await readMe();
    finish();
  }
  return (
    <Card>
      <Form submit={t("Become the director")} run={become}>
        <p>{t("You are logged in as {name}. To use another account, log out and open the link again.", { name: account.username })}</p>
      </Form>
    </Card>
  );
}
