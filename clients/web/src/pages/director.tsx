import { DirectorActs } from "../director/acts";
import { DirectorGames } from "../director/games";
import { DirectorList } from "../director/list";
import { DirectorIdentity } from "../director/identity";
import { DirectorMembers } from "../director/members";
import { DirectorReports } from "../director/reports";
import { DirectorStatus } from "../director/status";
import { t } from "../language";
import { DirectorMutes } from "../moderation/mutes";
import { me } from "../session";
import { Empty, Page, Tabs } from "../ui/page";

export function Director({ id }: { id: string }) {
  if (!me.value?.director) {
    return (
      <Page title={t("Director")} width="narrow">
        <Empty>{t("Only a director can do that.")}</Empty>
      </Page>
    );
  }
  const parts = [
    ["", t("Games"), DirectorGames],
    ["members", t("Members"), DirectorMembers],
    ["list", t("Import and export"), DirectorList],
    ["club", t("Club"), DirectorIdentity],
    ["reports", t("Reports"), DirectorReports],
    ["mutes", t("Mutes"), DirectorMutes],
    ["status", t("Status"), DirectorStatus],
    ["acts", t("Audit log"), DirectorActs],
  ] as const;
  const address = (part: string) => (part ? `/director/${part}` : "/director");
  const [current, , Part] = parts.find(([part]) => part === id) ?? parts[0];
  return (
    <Page title={t("Director")}>
      <Tabs label={t("Director")} current={address(current)} of={parts.map(([part, name]) => [address(part), name])} />
      <Part />
    </Page>
  );
}
