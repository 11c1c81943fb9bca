import type { Schemas } from "turnpost";
import { t } from "../language";
import { now } from "../live";
import { api } from "../session";
import { Section } from "../ui/page";
import { Paged } from "../ui/paged";
import { nameOf, variantName } from "../words/games";
import { day, moment, secondsUntil, span } from "../words/times";

export function Deadlines() {
  return (
    <Section title={t("Games nearest their deadline")}>
      <Paged
        id=""
        empty={t("No game has a deadline.")}
        read={(cursor, signal) => api().get("/v1/club/deadlines", { query: { cursor, limit: 20 }, signal })}
      >
        {(deadlines) => (
          <ul class="list links">
            {deadlines.map((deadline) => (
              <Line of={deadline} />
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

function Line({ of }: { of: Schemas["Deadline"] }) {
  const left = secondsUntil(of.deadline, now.value);
  const about = [
    t("against {name}", { name: nameOf(of.opponent) }),
    variantName(of.variant),
    of.private && t("Private"),
    of.paused_until && t("The clock stands still until {time}", { time: moment(of.paused_until) }),
  ];
  return (
    <li>
      <a href={`/games/${of.game}`}>
        <span>
          <strong>{t("{name} is to move", { name: nameOf(of.to_move) })}</strong>
          <small>{about.filter(Boolean).join(" · ")}</small>
        </span>
        <small>
          <span class={left < day ? "loss" : undefined}>{t("{time} left", { time: span(left, { short: true }) })}</span>
          <br />
          {moment(of.deadline)}
        </small>
      </a>
    </li>
  );
}
