import { useState } from "preact/hooks";
import { language, t } from "../language";
import { query } from "../router";
import { clearLogin, club, expired, logIn, register, server } from "../session";
import { Field, PasswordField } from "../ui/fields";
import { type FormValues, Form } from "../ui/forms";
import { Card } from "../ui/page";

interface Props {
  begins: "login" | "register";
  /** The words on the button, and what follows, where logging in is only the way to something else. */
  submit?: string;
  then?: () => unknown;
  /** The secret of the link that makes a new account a director, whoever else may register. */
  directorToken?: string;
}

/** Logs in, or makes an account. */
export function LoginForm({ begins, submit, then, directorToken }: Props) {
  const registration = directorToken ? "open" : server.value?.registration;
  const [wanted, setWanted] = useState(expired.value ? "login" : begins);
  const fresh = wanted === "register" && registration !== "closed";
  async function enter(values: FormValues): Promise<void> {
    const [username, password] = [values.text("username"), values.raw("password")];
    if (fresh) {
      const account = {
        username,
        password,
        display_name: values.optional("display_name"),
        email: values.optional("email"),
        invitation: values.optional("invitation"),
        director_token: directorToken,
        language: language(),
      };
      await register(account, { time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
    } else {
      await logIn(username, password);
    }
    await then?.();
  }
  return (
    <Card title={fresh ? t("Create an account") : t("Log in")}>
      {expired.value && <p class="hint">{t("You have been logged out. Log in again to go on.")}</p>}
      {wanted === "register" && !fresh && <p class="hint">{t("This club takes no new players just now.")}</p>}
      <Form key={fresh} submit={submit ?? (fresh ? t("Create an account") : t("Log in"))} run={enter}>
        <Field
          label={fresh || !server.value?.sends_mail ? t("Username") : t("Username or mail address")}
          name="username"
          initial={query("username")}
          required
          verbatim
          maxLength={254}
          autocomplete="username"
          hint={fresh ? t("Letters a to z and digits, with no spaces.") : undefined}
        />
        <PasswordField fresh={fresh} />
        {fresh && <Field label={t("Your name (optional)")} name="display_name" maxLength={100} autocomplete="name" />}
        {fresh && server.value?.sends_mail && (
          <Field
            label={t("Mail address (optional)")}
            name="email"
            type="email"
            autocomplete="email"
            hint={t("To be told when it is your turn, and if you forget your password. You get a link with which to confirm it.")}
          />
        )}
        {fresh && registration === "invitation" && (
          <Field
            label={t("Invitation code or link")}
            name="invitation"
            initial={query("invitation")}
            required
            verbatim
            autocomplete="off"
          />
        )}
        {fresh && club.value?.privacy && (
          <p>
            <a href="/privacy">{t("How the club handles your data")}</a>
          </p>
        )}
      </Form>
      <div class="asides">
        {registration !== "closed" && (
          <button type="button" class="link" onClick={() => setWanted(fresh ? "login" : "register")}>
            {fresh ? t("I have an account already") : t("I am new here")}
          </button>
        )}
        {expired.value && (
          <button type="button" class="link" onClick={clearLogin}>
            {t("Go on without logging in")}
          </button>
        )}
        {!fresh &&
          (server.value?.sends_mail ? (
            <a href="/mail/forgot">{t("I have forgotten my password")}</a>
          ) : (
            <small>{t("If you have forgotten your password, a director can reset it.")}</small>
          ))}
      </div>
    </Card>
  );
}
