import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "./language";
import { AnalysisPage } from "./pages/analysis";
import { AnnouncementsPage, ClubPage } from "./pages/club";
import { AuthorizePage, DevicePage } from "./pages/consent";
import { Director } from "./pages/director";
import { LoginForm } from "./pages/login-form";
import { GamePage } from "./pages/game";
import { Home, Welcome } from "./pages/home";
import { NewGame } from "./pages/new-game";
import { Leaderboard, Players } from "./pages/players";
import { Profile } from "./pages/profile";
import { Rules } from "./pages/rules";
import { Settings } from "./pages/settings";
import { Setup } from "./pages/setup";
import { TournamentPage } from "./pages/tournament";
import { NewTournament, Tournaments } from "./pages/tournaments";
import { Watch } from "./pages/watch";
import { go, here, query } from "./router";
import { expired, me } from "./session";
import { Empty, Page } from "./ui/page";

function LoginPage({ begins }: { begins: "login" | "register" }) {
  return (
    <Page title={begins === "login" ? t("Log in") : t("Create an account")} width="narrow" quiet>
      <div class="door">
        {/^\/(oauth|device)/.test(here.value.pathname) && <p>{t("An app asks to use your account. Log in to answer it.")}</p>}
        <LoginForm begins={begins} />
      </div>
    </Page>
  );
}

/** Goes to the page of this client's that `next` names, or else to the front page. */
function Redirect() {
  useEffect(() => go(/^\/\w/.test(query("next")) ? query("next") : "/", { replace: true }), []);
  return null;
}

/** The page at a path. One that needs an account asks for a login, and then shows itself. */
export function pageAt(path: string): VNode {
  const [first = "", id = "", last] = path.split("/").filter(Boolean);
  const account = me.value;
  const guarded = (page: VNode | undefined) => (account && page) ?? <LoginPage begins="login" />;
  // Any page would otherwise turn into a visitor's view of itself, with no word of why.
  if (expired.value) return <LoginPage begins="login" />;
  if (first === "games" && last === "analysis") return <AnalysisPage key={id} id={id} />;
  if (first === "oauth" && id === "authorize") return guarded(account && <AuthorizePage account={account} />);
  switch (last ? undefined : first) {
    case "":
      return account ? <Home /> : <Welcome />;
    case "login":
    case "register":
      return account ? <Redirect /> : <LoginPage key={first} begins={first as "login"} />;
    case "games":
      return id ? <GamePage key={id} id={id} /> : <Redirect />;
    case "new":
      return guarded(<NewGame />);
    case "watch":
      return <Watch />;
    case "players":
      return id ? <Profile key={id} id={id} /> : <Players />;
    case "leaderboards":
      return <Leaderboard id={id || "chess"} />;
    case "tournaments":
      if (id === "new") return guarded(<NewTournament />);
      return id ? <TournamentPage key={id} id={id} /> : <Tournaments />;
    case "rules":
      return <Rules id={id} />;
    case "about":
    case "privacy":
      return <ClubPage page={first as "about"} />;
    case "announcements":
      return guarded(<AnnouncementsPage />);
    case "settings":
      return guarded(account && <Settings id={id} account={account} />);
    case "device":
      return guarded(account && <DevicePage account={account} />);
    case "setup":
      return <Setup />;
    case "director":
      return guarded(<Director id={id} />);
    default:
      return (
        <Page title={t("Nothing to show")} width="narrow">
          <Empty>{t("This does not exist, or it is private.")}</Empty>
        </Page>
      );
  }
}
