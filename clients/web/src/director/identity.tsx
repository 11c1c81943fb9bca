import { t } from "../language";
import { api, club } from "../session";
import { Action, Buttons } from "../ui/actions";
import { Field } from "../ui/fields";
import { Form, type FormValues } from "../ui/forms";
import { Card } from "../ui/page";
import { DisplayedError } from "../words/problems";

const mostLogoBytes = 12 << 20;

function dataURL(file: File): Promise<string> {
  if (file.size > mostLogoBytes) throw new DisplayedError(t("That picture is too large. Save a smaller copy."), "logo");
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new DisplayedError(t("That picture cannot be read. Use a PNG, JPEG, GIF or WebP."), "logo"));
    reader.readAsDataURL(file);
  });
}

/** Sends only the texts that differ from those on this page, so that what another director has changed in the others stays. */
async function save(values: FormValues, idempotencyKey: string): Promise<void> {
  const changed = (name: "name" | "about" | "privacy") =>
    values.text(name) === (club.peek()?.[name] ?? "") ? undefined : values.text(name);
  const file = values.file("logo");
  const body = { name: changed("name"), about: changed("about"), privacy: changed("privacy"), logo: file && (await dataURL(file)) };
  club.value = await api().patch("/v1/club", { body, idempotencyKey });
}

async function removeLogo(idempotencyKey: string): Promise<void> {
  club.value = await api().patch("/v1/club", { body: { logo: "" }, idempotencyKey });
}

export function DirectorIdentity() {
  const { name, logo_url: logo, about, privacy } = club.value ?? {};
  const hint = t("Plain text that anyone can read. An address that begins with https:// or mailto: becomes a link.");
  return (
    <Card title={t("Name, logo and pages")}>
      <Form submit={t("Save")} done={t("Saved")} run={save}>
        <Field label={t("The club's name")} name="name" initial={name ?? ""} maxLength={100} autocomplete="off" />
        <Field key={logo} label={t("Logo")} name="logo" type="file" accept="image/png,image/jpeg,image/gif,image/webp" />
        {logo && (
          <Buttons>
            <img class="logo" src={logo} alt={t("Logo")} />
            <Action look="small" run={removeLogo}>
              {t("Remove the logo")}
            </Action>
          </Buttons>
        )}
        <Field label={t("About the club")} name="about" initial={about ?? ""} rows={6} maxLength={20000} hint={hint} />
        <Field label={t("Privacy")} name="privacy" initial={privacy ?? ""} rows={6} maxLength={20000} hint={hint} />
      </Form>
      <div class="asides">
        <a href="/announcements">{t("Write to all members")}</a>
      </div>
    </Card>
  );
}
