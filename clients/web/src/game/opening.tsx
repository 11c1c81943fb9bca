// What sets a tournament apart: the ratings that it is for, and the opening that its games begin with.
import { useState } from "preact/hooks";
import type { Schemas } from "turnpost";
import { Board } from "../board/board";
import { t } from "../language";
import { useLoad } from "../load";
import { api, variantOf } from "../session";
import { Field, Row } from "../ui/fields";
import type { FormValues } from "../ui/forms";
import { Card, Loaded } from "../ui/page";
import { moveText } from "../words/games";

export function RatingRangeFields() {
  const [lowest, setLowest] = useState("");
  return (
    <Row>
      <Field label={t("Lowest rating (optional)")} name="rating_range.min" type="number" min={1} max={10000} onText={setLowest} />
      <Field label={t("Highest rating (optional)")} name="rating_range.max" type="number" min={lowest || 1} max={10000} />
    </Row>
  );
}

export function ratingRangeOf(values: FormValues): Schemas["RatingRange"] | undefined {
  const [min, max] = [values.number("rating_range.min"), values.number("rating_range.max")];
  return (min ?? max) ? { min, max } : undefined;
}

export const ratingRangeText = (range?: Schemas["RatingRange"] | null) => range && `${range.min ?? "…"} – ${range.max ?? "…"}`;

export function OpeningField() {
  const hint = t("Every game begins with these moves, such as 1. e4 e5 2. f4. To be rated, everyone must play both sides.");
  return <Field label={t("Opening (optional)")} name="moves" verbatim maxLength={2000} hint={hint} />;
}

/** Splits a typed opening into its moves, without their numbers. One with dice has spaces in its moves, and commas between them. */
export function openingOf(values: FormValues): string[] | undefined {
  const text = values.optional("moves")?.replace(/\b\d+\.+/g, " ");
  const moves = text?.split(text.includes("/") ? "," : /[\s,]+/);
  return moves?.map((move) => move.trim()).filter(Boolean);
}

/** Shows the moves of a thematic tournament, and the position that they lead to. */
export function Opening({ of }: { of: Schemas["Tournament"] }) {
  const body = { variant: of.variant, options: of.options, position: of.start_position, moves: of.start_moves };
  const line = useLoad(of.id, (signal) => api().post("/v1/analysis", { body, signal }), 0);
  return (
    <Card title={t("Every game opens with")}>
      <Loaded of={line}>
        {({ played, pieces }) => (
          <>
            <p>{played.map(moveText).join(", ")}</p>
            <div class="preview">
              <Board variant={variantOf(of.variant)} view="white" scene={{ pieces }} />
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}
