// The fields that a challenge and a tournament share.
import { useState } from "preact/hooks";
import type { Schemas, Variant } from "turnpost";
import { t } from "../language";
import { variants } from "../session";
import { Check, Field, Row, Select } from "../ui/fields";
import { type FormValues } from "../ui/forms";
import { variantName } from "../words/games";
import { choiceName, optionName } from "../words/options";
import { day, hour, span } from "../words/times";

export function VariantField({ initial, onChoice }: { initial: string; onChoice: (id: string) => void }) {
  return (
    <Select
      label={t("Game")}
      name="variant"
      of={variants.value.map(({ id }) => [id, variantName(id)])}
      initial={initial}
      onChoice={onChoice}
    />
  );
}

/** Shows the field for the number of a start, in the one variant that has such numbers. */
export function StartNumberField({ variant }: { variant: string }) {
  if (variant !== "chess960") return null;
  const hint = t("From 0 to 959. Left empty, it is drawn by lot when a game begins.");
  return <Field label={t("Number of the starting position (optional)")} name="start_number" type="number" min={0} max={959} hint={hint} />;
}

export const startNumberOf = (values: FormValues): string | undefined => values.number("start_number")?.toString();

/** Shows a field for each of a variant's options. */
export function OptionFields({ variant }: { variant: Variant }) {
  const [match, setMatch] = useState(false);
  return (
    <>
      {variant.options.map(({ name, type, choices, minimum, maximum, default: usual }) => {
        const shared = { key: variant.id + name, label: optionName(name), name: `options.${name}` };
        if (name === "match_length") {
          const lengths = [1, 3, 5, 7, 9, 11, 13, 15, 17, 21, 25].map((points): [number, string] => [points, String(points)]);
          return (
            <Select {...shared} of={[[0, t("No match, just one game")], ...lengths]} onChoice={(points) => setMatch(points !== "0")} />
          );
        }
        if (name === "stake" && match) return null;
        if (choices) return <Select {...shared} of={choices.map((choice) => [choice, choiceName(choice)])} initial={usual as string} />;
        if (type === "boolean") return <Check {...shared} key={shared.key + String(match)} initial={match || usual === true} />;
        return <Field {...shared} type="number" min={minimum} max={maximum} initial={usual as number} required />;
      })}
    </>
  );
}

function optionValueOf(values: FormValues, field: string, type: string): boolean | number | string | undefined {
  if (type === "boolean") return values.checked(field);
  return type === "integer" ? values.number(field) : values.optional(field);
}

/** Returns the options that differ from their defaults. A starting position may then decide the others. */
export function optionsOf(values: FormValues, variant: Variant): Schemas["Options"] {
  const options: Schemas["Options"] = {};
  for (const { name, type, default: usual } of variant.options) {
    const field = `options.${name}`;
    const value = optionValueOf(values, field, type);
    if (value !== undefined && (value !== usual || options.match_length)) options[name] = value;
  }
  return options;
}

export const spans = (...seconds: number[]): [number, string][] => seconds.map((length) => [length, span(length)]);
const days = (...counts: number[]) => spans(...counts.map((count) => count * day));

/** The lengths of time that can be given in a game. */
export const gifts = (): [number, string][] => [...spans(hour, 12 * hour), ...days(1, 3, 7, 14, 30)];

/** Shows the fields of a time control. The box for a rated game is among them, since a rated game needs a clock. */
export function ClockFields({ ratable }: { ratable: boolean }) {
  const [kind, setKind] = useState("per_move");
  const [bank, setBank] = useState(10 * day);
  const none: [string, string] = ["", t("No limit")];
  return (
    <>
      <Row>
        <Select
          label={t("Clock")}
          name="kind"
          onChoice={setKind}
          of={[
            ["per_move", t("A time for each move")],
            ["bank", t("A bank of time")],
            ["moves_in", t("A time for so many moves")],
            ["none", t("No clock")],
          ]}
        />
        {kind === "per_move" && (
          <Select
            label={t("Time for each move")}
            name="seconds"
            of={[...spans(hour, 12 * hour), ...days(1, 2, 3, 5, 7, 10, 14, 30)]}
            initial={3 * day}
          />
        )}
        {kind === "bank" && (
          <Select
            label={t("Time at the start")}
            name="seconds"
            of={days(1, 3, 5, 7, 10, 14, 21, 30, 60, 100)}
            initial={bank}
            onChoice={(seconds) => setBank(Number(seconds))}
          />
        )}
        {kind === "moves_in" && <Select label={t("Time")} name="seconds" of={days(10, 20, 30, 40, 50, 60, 100)} initial={50 * day} />}
      </Row>
      {kind === "bank" && (
        <Row>
          <Select
            label={t("Added with each move")}
            name="increment_seconds"
            of={[[0, t("Nothing")], ...spans(hour, 6 * hour, 12 * hour), ...days(1, 2, 3)]}
            initial={day}
          />
          <Select
            label={t("Most that can be saved up")}
            name="max_seconds"
            of={[none, ...days(7, 14, 21, 30, 60, 100).filter(([cap]) => cap >= bank)]}
          />
        </Row>
      )}
      {kind === "moves_in" && (
        <Row>
          <Field label={t("For this many moves")} name="moves" type="number" min={1} max={1000} initial={10} required />
          <Select label={t("Most for one move")} name="max_move_seconds" of={[none, ...days(7, 14, 20, 30, 40)]} />
        </Row>
      )}
      {ratable && kind !== "none" && <Check label={t("Rated")} name="rated" hint={t("The result changes both players' ratings.")} />}
      {ratable && kind === "none" && <p class="hint">{t("A game with no clock cannot be rated.")}</p>}
    </>
  );
}

export function clockOf(values: FormValues): Schemas["TimeControl"] {
  const numbers = ["seconds", "increment_seconds", "max_seconds", "moves", "max_move_seconds"].map(
    (name) => [name, values.number(name)] as const,
  );
  return { ...Object.fromEntries(numbers), kind: values.text("kind") };
}

export const PauseFields = () => (
  <>
    <Check label={t("Vacations stop the clock")} name="vacation" initial />
    <Check label={t("Weekends stop the clock")} name="weekends" hint={t("Saturday and Sunday in UTC, wherever the players live.")} />
  </>
);

export const pausesOf = (values: FormValues) => ({
  allow_vacation: values.checked("vacation"),
  pause_on_weekends: values.checked("weekends"),
});
