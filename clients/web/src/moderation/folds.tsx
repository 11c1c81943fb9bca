// What a profile and a tournament offer to someone who finds their text abusive.
import type { Schemas } from "turnpost";
import { t } from "../language";
import { api, me } from "../session";
import { Buttons } from "../ui/actions";
import { Collapsible } from "../ui/page";
import { ClearProfile, ClearTournament } from "./clear";
import { MuteLink } from "./mutes";
import { ReportForm, ReportTournament } from "./report-form";

export function ModerateProfile({ player }: { player: Schemas["Profile"] }) {
  const { username } = player;
  if (!me.value || me.value.id === player.id) return null;
  return (
    <>
      <Collapsible title={t("Report this profile")}>
        <ReportForm
          hint={t("The directors see the name and the bio as they are now.")}
          send={(options) => api().post("/v1/players/{username}/report", { path: { username }, ...options })}
        />
      </Collapsible>
      {me.value.director && (
        <Collapsible title={t("Moderate")}>
          <Buttons>
            <ClearProfile username={username} />
            <MuteLink player={player} />
          </Buttons>
        </Collapsible>
      )}
    </>
  );
}

export function ModerateTournament({ tournament: { id, organizer } }: { tournament: Schemas["Tournament"] }) {
  if (!me.value || me.value.id === organizer.id) return null;
  return (
    <>
      <Collapsible title={t("Report this tournament")}>
        <ReportTournament id={id} />
      </Collapsible>
      {me.value.director && (
        <Collapsible title={t("Moderate")}>
          <Buttons>
            <ClearTournament id={id} />
          </Buttons>
        </Collapsible>
      )}
    </>
  );
}
