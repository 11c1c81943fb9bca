import { DirectorActs } from "../director/acts";
import { DirectorGames } from "../director/games";
import { DirectorList } from "../director/list";
import { DirectorMembers } from "../director/members";
import { DirectorStatus } from "../director/status";
import { t } from "../language";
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
