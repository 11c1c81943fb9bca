// The header, menu and footer around every page.
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { language, languages, setLanguage, t } from "./language";
import { waiting } from "./changes";
import { logoutPending } from "./logout";
import { here } from "./router";
import { pageAt } from "./routes";
import { api, club, clubName, me, offline, variants } from "./session";
import { theme } from "./theme";
import { Select } from "./ui/fields";
import { Icon, type IconName } from "./ui/icons";
import { Page, pageTitle, Pending } from "./ui/page";
import { Question } from "./ui/question";
import { MutedNotice } from "./moderation/mutes";

const logo = () => club.value?.logo_url ?? "/assets/icon.svg";

export function Shell() {
  const path = here.value.pathname;
  const main = useRef<HTMLElement>(null);
  const first = useRef(path);
  // A screen reader is taken to a new page, as it would be if that were loaded.
  useEffect(() => {
    if (path !== first.current) main.current?.focus({ preventScroll: true });
    first.current = "";
  }, [path]);
  return (
    <>
      <Title />
      <header>
        <a class="skip" href="#content">
          {t("Skip to the content")}
        </a>
        <a class="brand" href="/">
          <img src={logo()} alt="" height="28" />
          <bdi>{clubName.value}</bdi>
        </a>
        <Menu path={path} />
        {me.value && !me.value.director && (
          <a class="corner" href="/rules" aria-current={path.startsWith("/rules") ? "page" : undefined}>
            {t("Rules")}
          </a>
        )}
        {me.value?.director && (
          <a class="corner" href="/director" aria-current={path.startsWith("/director") ? "page" : undefined}>
            {t("Director")}
          </a>
        )}
        {!me.value && variants.value.length > 0 && (
          <a
            class="corner"
            href={/^\/($|login|register)/.test(path) ? "/login" : `/login?next=${encodeURIComponent(path + here.value.search)}`}
          >
            {t("Log in")}
          </a>
        )}
      </header>
      <main id="content" ref={main} tabIndex={-1} aria-label={pageTitle.value}>
        <div role="status">{offline.value && <p class="banner">{t("No connection. Trying again…")}</p>}</div>
        {logoutPending.value && (
          <p class="fault notice" role="alert">
            {t("You are logged out here, but the server could not be told. Keep this tab open until you have a connection again.")}
          </p>
        )}
        {me.value?.suspension_reason && (
          <p class="fault notice">
            {t("A director has suspended you.")} <q class="text">{me.value.suspension_reason}</q>
          </p>
        )}
        <MutedNotice />
        {variants.value.length ? <Content path={path} /> : <Pending of={{}} />}
      </main>
      <Footer />
      <Question />
    </>
  );
}

function Content({ path }: { path: string }) {
  const [fault, reset] = useErrorBoundary(reportError) as [unknown, () => void];
  useEffect(reset, [path]);
  if (!fault) return pageAt(path);
  return (
    <Page title={t("That did not work.")} width="narrow">
      <p>
        <button type="button" onClick={() => location.reload()}>
          {t("Try again")}
        </button>
      </p>
    </Page>
  );
}

function Title() {
  const count = waiting.value?.length;
  const title = `${count ? `(${count}) ` : ""}${pageTitle.value} · ${clubName.value}`;
  // Not in an effect, which a hidden tab would put off.
  document.title = title;
  const icon = logo();
  useEffect(() => document.querySelector('link[rel="icon"]')?.setAttribute("href", icon), [icon]);
  return null;
}

function Menu({ path }: { path: string }) {
  const count = waiting.value?.length;
  const items: [RegExp, string, IconName, string][] = [
    [/^\/($|games|new)/, "/", "games", t("Games")],
    [/^\/tournaments/, "/tournaments", "cup", t("Tournaments")],
    [/^\/(players|leaderboards)/, "/players", "players", t("Players")],
    [/^\/watch/, "/watch", "eye", t("Watch")],
    me.value ? [/^\/settings/, "/settings", "settings", t("Settings")] : [/^\/rules/, "/rules", "book", t("Rules")],
  ];
  return (
    <nav class="menu" aria-label={t("Main menu")}>
      {items.map(([pattern, address, icon, name]) => (
        <a href={address} aria-current={pattern.test(path) ? "page" : undefined}>
          <Icon name={icon} />
          <span>{name}</span>
          {address === "/" && !!count && <b>{count}</b>}
        </a>
      ))}
    </nav>
  );
}

function Footer() {
  async function choose(tag: string): Promise<void> {
    await setLanguage(tag);
    // If this fails, the choice holds until the page is loaded again.
    if (me.value) {
      await api()
        .patch("/v1/me", { body: { language: tag } })
        .catch(() => undefined);
    }
  }
  return (
    <footer>
      <Select
        label={t("Language")}
        name="language"
        of={Object.entries(languages)}
        initial={language()}
        onChoice={(tag) => void choose(tag)}
      />
      <Select
        label={t("Colours")}
        name="theme"
        of={[
          ["", t("As my device")],
          ["light", t("Light")],
          ["dark", t("Dark")],
        ]}
        initial={theme.value}
        onChoice={(chosen) => {
          theme.value = chosen;
        }}
      />
      <p>
        {me.value && <a href="/announcements">{t("Announcements")}</a>}
        {me.value?.director && <a href="/rules">{t("Rules")}</a>}
        {club.value?.about && <a href="/about">{t("About the club")}</a>}
        {club.value?.privacy && <a href="/privacy">{t("Privacy")}</a>}
        <a href="/docs">API</a>
      </p>
    </footer>
  );
}
