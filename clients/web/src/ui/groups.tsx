import { useState } from "preact/hooks";
import type { Schemas } from "turnpost";
import { t } from "../language";
import { me } from "../session";
import { Select } from "./fields";
import { Crosstable, CrosstableHints } from "./standings";

type Group = Schemas["Group"];

const groupName = ({ final, stage, number }: Group) => (final ? t("Final group") : t("Stage {stage}, group {number}", { stage, number }));

const isMine = (group: Group) => group.table.some((line) => line.player.id === me.value?.id);

/** Shows one group at a time, since there may be hundreds. At first that is the reader's latest, or else one of the latest stage. */
export function Groups({ groups }: { groups: Group[] }) {
  const [chosen, choose] = useState<number>();
  const latest = groups.filter(({ stage }) => stage === groups.at(-1)?.stage);
  const shown = groups[chosen ?? -1] ?? (latest[0]?.final ? undefined : groups.filter(isMine).at(-1)) ?? latest[0];
  if (!shown) return null;
  const choices = groups.map((group, n): [number, string] => [
    n,
    isMine(group) ? t("{group} (yours)", { group: groupName(group) }) : groupName(group),
  ]);
  return (
    <>
      <Select label={t("Group")} name="group" of={choices} initial={groups.indexOf(shown)} onChoice={(n) => choose(Number(n))} />
      <Crosstable table={shown.table} label={groupName(shown)} advanced={shown.advanced} />
      <CrosstableHints table={shown.table} />
      {!shown.final && <p class="hint">{t("Of those who share a place, the higher seed is listed first and goes on first.")}</p>}
    </>
  );
}
