// The pages on which a player lets an app use their account. Nothing leads to the app until they have answered.
import { useState } from "preact/hooks";
import { type Account, Problem, type Schemas } from "turnpost";
import { t } from "../language";
import { useLoad } from "../load";
import { logOut } from "../logout";
import { go, here, query } from "../router";
import { api } from "../session";
import { Action, Buttons } from "../ui/actions";
import { Field } from "../ui/fields";
import { Form } from "../ui/forms";
import { Card, ErrorMessage, Page, Pending } from "../ui/page";

type App = Schemas["App"];

const parameters = [
  "response_type",
  "response_mode",
  "client_id",
  "redirect_uri",
  "scope",
  "state",
  "code_challenge",
  "code_challenge_method",
];

/** The page that an app sends the player to. */
export function AuthorizePage({ account }: { account: Account }) {
  const sent = here.value.searchParams;
  const repeated = parameters.find((name) => sent.getAll(name).length > 1);
  if (repeated) return <BadRequest cause={t("The parameter {name} is given more than once.", { name: repeated })} />;
  // The server checks the values.
  const authorization = Object.fromEntries(parameters.filter(query).map((name) => [name, query(name)])) as Schemas["AuthorizationRequest"];
  return <Consent key={here.value.search} account={account} request={{ authorization }} />;
}

/** The page on which the player types the code that a device shows. */
export function DevicePage({ account }: { account: Account }) {
  const code = query("user_code");
  if (code) return <Consent key={code} account={account} request={{ user_code: code }} />;
  async function find(typed: string): Promise<void> {
    await api().post("/v1/oauth/request", { body: { user_code: typed } });
    go(`/device?user_code=${encodeURIComponent(typed)}`);
  }
  return (
    <Page title={t("Connect a device")} width="narrow">
      <Card>
        <Form submit={t("Go on")} run={(values) => find(values.text("user_code"))}>
          <Field label={t("The code that the device shows")} name="user_code" required verbatim maxLength={30} autocomplete="off" />
        </Form>
      </Card>
    </Page>
  );
}

function Consent({ account, request }: { account: Account; request: Schemas["AppRequest"] }) {
  const asking = useLoad("", (signal) => api().post("/v1/oauth/request", { body: request, signal }), "once");
  const [answered, setAnswered] = useState<{ allow: boolean; back: string | null }>();
  async function answer(allow: boolean): Promise<void> {
    const { redirect_to: back } = await api().post("/v1/oauth/consent", { body: { ...request, allow } });
    setAnswered({ allow, back });
    if (back) location.replace(back);
  }
  if (answered) return <Answered {...answered} />;
  if (request.authorization && asking.error instanceof Problem && asking.error.code === "invalid") {
    return <BadRequest cause={asking.error.detail.replace("authorization.", "")} />;
  }
  if (request.user_code && asking.error) {
    return (
      <Page title={t("Connect a device")} width="narrow">
        <ErrorMessage error={asking.error} />
        <p>
          <a href="/device">{t("Type the code again")}</a>
        </p>
      </Page>
    );
  }
  const app = asking.data;
  if (!app) return <Pending of={asking} />;
  return (
    <Page title={t("An app asks to use your account")} width="narrow">
      <Card title={app.kind === "loopback" || app.kind === "device" ? t("“{name}”", { name: app.name }) : app.name}>
        <p>{whoAsks(app, request.user_code ?? "")}</p>
        <p>{t("If you allow it, it can do this as {username}:", { username: account.username })}</p>
        <ul class="bullets rights">
          {rights(app.scope, account).map((right) => (
            <li>{right}</li>
          ))}
        </ul>
        <p class="hint">
          {t("The club has not checked this app. It does not get your password. Its access lasts a year, or until you end it in Settings.")}
        </p>
        <Buttons>
          <Action look="primary" run={() => answer(true)}>
            {t("Allow")}
          </Action>
          <Action run={() => answer(false)}>{t("Deny")}</Action>
        </Buttons>
        <div class="asides">
          <button type="button" class="link" onClick={() => void logOut()}>
            {t("Use another account")}
          </button>
        </div>
      </Card>
    </Page>
  );
}

function whoAsks({ kind, host }: App, code: string): string {
  if (kind === "website") return t("This is the website at {host}. Allow it only if you came from there, and trust it.", { host: host! });
  if (kind === "native") return t("This is an app on this device. Allow it only if you came from it just now.");
  if (kind === "loopback") {
    return t("This is a program on this device, at {host}. It chose the name itself. Allow it only if you came from it just now.", {
      host: host!,
    });
  }
  return t(
    "The device chose this name itself. Allow it only if it is in front of you and shows the code {code}. \
If someone has sent you the code or the link, deny it.",
    { code: code.toUpperCase() },
  );
}

function rights(scope: string, account: Account): string[] {
  const read = [t("See your settings and mail address, your private games, and your messages, notes and notifications")];
  const play = [
    ...read,
    t("Move, resign, write to your opponents, and make and accept challenges"),
    t("Enter and organize tournaments, book vacation, and change your settings for play and push"),
  ];
  const all = [...play, t("Change your profile and blocks, remove your mail address, end your logins, and download all your data")];
  if (account.director) all.push(t("Act as a director of the club"));
  return { read, play }[scope] ?? all;
}

function Answered({ allow, back }: { allow: boolean; back: string | null }) {
  return (
    <Page title={allow ? t("You have allowed the app") : t("You have denied the app")} width="narrow">
      {/* A browser may open another app only when a link is pressed. */}
      <p>{back ? <a href={back}>{t("Go back to the app")}</a> : t("You can close this page.")}</p>
    </Page>
  );
}

function BadRequest({ cause }: { cause: string }) {
  return (
    <Page title={t("The app's request cannot be used")} width="narrow">
      <p>{t("It has been given nothing. Its author may want to know this:")}</p>
      <p class="fault" role="alert">
        {cause}
      </p>
    </Page>
  );
}
