// The pages whose text the directors write.
import { t } from "../language";
import { Announcements, AnnouncementForm } from "../news/announcements";
import { useSeen } from "../news/unread";
import { club, me } from "../session";
import { Card, Empty, Page } from "../ui/page";
import { Paragraphs } from "../ui/paragraphs";

export function ClubPage({ page }: { page: "about" | "privacy" }) {
  const text = club.value?.[page];
  return (
    <Page title={page === "about" ? t("About the club") : t("Privacy")} width="narrow">
      {text ? <Paragraphs text={text} /> : <Empty>{t("The club has not written this page.")}</Empty>}
    </Page>
  );
}

export function AnnouncementsPage() {
  useSeen(({ data }) => !!data.announcement && !data.tournament);
  return (
    <Page title={t("Announcements")} width="narrow">
      {me.value?.director && (
        <Card>
          <AnnouncementForm />
        </Card>
      )}
      <Announcements />
    </Page>
  );
}
