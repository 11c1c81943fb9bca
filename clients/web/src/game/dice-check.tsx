import { useState } from "preact/hooks";
import type { Game } from "turnpost";
import { t } from "../language";
import { Buttons } from "../ui/actions";
import { Collapsible } from "../ui/page";
import { checkDice, type Verdict } from "./fairness";
import type { Ply } from "./history";

function restoration(count: number): string {
  if (!count) {
    return t(
      "The server was restored or the game reopened before the first roll. The rolls follow from a new secret, with this fingerprint:",
    );
  }
  return t(
    "The server was restored or the game reopened after roll {count}. The later rolls follow from a new secret, with this fingerprint:",
    {
      count,
    },
  );
}

export function DiceCheck({ game, plies }: { game: Game; plies: Ply[] }) {
  const [verdict, setVerdict] = useState<Verdict>();
  const wrongs = {
    commitment: t("The dice do not check out: the server's secret is not the one that it promised."),
    entropy: t("The dice do not check out: the server has not used this browser's share."),
    roll: t("The dice do not check out: a roll does not follow from the secret."),
  };
  const earlier = game.dice?.earlier_seeds ?? [];
  const seen = earlier.length
    ? t("This browser saw one of these fingerprints during the game, and takes the server's word for the rest.")
    : t("This browser saw the same fingerprint during the game.");
  return (
    <Collapsible title={t("Are the dice fair?")} open={!!game.dice?.seed}>
      <p>
        {t(
          "Before the game, the server fixed a secret that all rolls follow from, and showed its fingerprint. \
Once the game is over it shows the secret, and your browser can work out every roll again.",
        )}
      </p>
      {earlier.map(({ commitment, roll_count: count }) => (
        <>
          <code>{commitment}</code>
          <p>{restoration(count)}</p>
        </>
      ))}
      <code>{game.dice?.commitment}</code>
      {game.dice?.seed && plies.length === game.ply && (
        <Buttons>
          <button type="button" onClick={() => setVerdict(checkDice(game, plies))}>
            {t("Check the dice")}
          </button>
        </Buttons>
      )}
      <div role="status">
        {verdict?.fair === false && <p class="fault">{wrongs[verdict.wrong]}</p>}
        {verdict?.fair && (
          <p class="good">
            {t("Every roll is right. Rolls checked: {count}.", { count: game.dice?.rolls.length ?? 0 })}{" "}
            {verdict.witnessed ? seen : t("This browser did not see the fingerprint during the game, and takes the server's word for it.")}
          </p>
        )}
      </div>
    </Collapsible>
  );
}
