import { useState } from "preact/hooks";
import type { Schemas } from "turnpost";
import { Board } from "../board/board";
import { RatingRangeFields, ratingRangeOf } from "../game/opening";
import {
  ClockFields,
  clockOf,
  OptionFields,
  optionsOf,
  spans,
  PauseFields,
  pausesOf,
  StartNumberField,
  startNumberOf,
  VariantField,
} from "../game/terms";
import { t } from "../language";
import { pause } from "../live";
import { useLoad } from "../load";
import { go, query } from "../router";
import { api, practice, server, variantOf } from "../session";
import { Check, Field, RadioGroup, PlayerField, Select } from "../ui/fields";
import { type FormValues, Form } from "../ui/forms";
import { Card, ErrorMessage, Collapsible, Page } from "../ui/page";
import { sideName, variantName } from "../words/games";
import { DisplayedError } from "../words/problems";
import { day } from "../words/times";

type Start = Pick<Schemas["ChallengeRequest"], "variant" | "options" | "position" | "moves">;

/** One line with a slash or a colon and no move numbers is a FEN or an XGID. Anything else is a file's text. */
const isPosition = (text: string) => /^[^\n[]*[/:][^\n]*$/.test(text) && !/\d\.(?!\.)/.test(text);

function familyOf(position: string): string {
  if (/^XGID=/i.test(position)) return "backgammon";
  if (/^[WB]:/i.test(position)) return "draughts";
  return position.includes("/") ? "chess" : "";
}

/** Returns where a new game starts: at a position, or where the last game in a file stops. */
async function readStart(given: string | File, variant: string, signal?: AbortSignal): Promise<Start> {
  if (typeof given === "string" && isPosition(given)) {
    const family = familyOf(given);
    const usual: Record<string, string> = { draughts: "dam" };
    return { variant: !family || family === variantOf(variant).family ? variant : (usual[family] ?? family), position: given };
  }
  if (given instanceof File && given.size > (server.value?.limits.file_bytes ?? Infinity)) {
    throw new DisplayedError(t("That is too large."));
  }
  // Only a file of draughts may need to be told which game it holds. One that is no such file says by itself what it is.
  const read = (variant?: string) => api().post("/v1/analysis/file", { body: given, query: { variant }, signal });
  const untold = variantOf(variant).family === "draughts" && !/\[(GameType|Variant) /.test(await new Blob([given]).text());
  const { continuation } = await (untold
    ? read(variant).catch((error: unknown) => read().catch(() => Promise.reject(error as Error)))
    : read());
  if (!continuation) throw new DisplayedError(t("The game in that file is over, so it cannot go on."));
  return continuation;
}

export function NewGame() {
  const [variant, setVariant] = useState("chess");
  const [against, setAgainst] = useState(query("opponent") ? "member" : "link");
  const [pasted, setPasted] = useState("");
  const [file, setFile] = useState<File>();
  // Of the two, the one that was given last is used.
  const [fileIsLater, setFileIsLater] = useState(false);
  const given = (fileIsLater && file) || pasted || file || "";
  function paste(text: string): void {
    setPasted(text.trim());
    setFileIsLater(false);
  }
  function choose(chosen: File | undefined): void {
    setFile(chosen);
    setFileIsLater(true);
  }
  // A position in backgammon has its own cube, score and length of match.
  const decidesOptions = !!given && variantOf(variant).family === "backgammon";

  async function create(values: FormValues, idempotencyKey: string): Promise<void> {
    const start = given ? await readStart(given, variant) : { variant, position: startNumberOf(values) };
    const body: Schemas["ChallengeRequest"] = {
      options: start.variant === variant && !decidesOptions ? optionsOf(values, variantOf(variant)) : undefined,
      ...start,
      opponent: against === "computer" ? practice.value : values.optional("opponent"),
      side: values.text("side") as "random",
      time_control: clockOf(values),
      rated: values.checked("rated"),
      rating_range: ratingRangeOf(values),
      visibility: against === "link" || against === "computer" || values.checked("private") ? "private" : "public",
      on_timeout: values.text("on_timeout") as "claim",
      ...pausesOf(values),
      expires_in_seconds: values.number("expires"),
    };
    go(`/games/${(await api().post("/v1/games", { body, idempotencyKey })).id}`);
  }
  const opponents: [string, string][] = [
    ["link", t("A friend, by link")],
    ["member", t("A member")],
    ["anyone", t("Anyone")],
  ];
  if (practice.value) opponents.push(["computer", t("The computer")]);
  const hints: Record<string, string> = {
    link: t("You get a link to send. Only the two of you can see the game."),
    anyone: t("Every member sees the challenge, and the first to accept plays."),
  };
  return (
    <Page title={t("New game")} width="narrow">
      <Form submit={t("Create the game")} run={create}>
        <Card>
          <VariantField initial={variant} onChoice={setVariant} />
          {!given && <StartNumberField variant={variant} />}
          <RadioGroup label={t("Opponent")} name="against" initial={against} onChoice={setAgainst} hint={hints[against]} of={opponents} />
          {against === "member" && <PlayerField label={t("Their username")} name="opponent" initial={query("opponent")} />}
          {against === "anyone" && <RatingRangeFields />}
          <RadioGroup
            label={t("Your side")}
            name="side"
            of={[
              ["random", t("Drawn by lot")],
              ["white", sideName("white")],
              ["black", sideName("black")],
            ]}
          />
          <ClockFields ratable={!given && against !== "computer"} />
        </Card>
        {variantOf(variant).options.length > 0 && !decidesOptions && (
          <Collapsible key={variant} title={t("Rules")} open={variantOf(variant).family !== "chess"}>
            <OptionFields variant={variantOf(variant)} />
          </Collapsible>
        )}
        <Collapsible title={t("More choices")}>
          <Select
            label={t("When time runs out")}
            name="on_timeout"
            of={[
              ["forfeit", t("The game is lost at once")],
              ["claim", t("The other player decides")],
            ]}
          />
          <Select
            label={t("The challenge waits for")}
            name="expires"
            of={spans(day, 3 * day, 7 * day, 14 * day, 30 * day, 90 * day)}
            initial={14 * day}
          />
          <PauseFields />
          {against === "member" && <Check label={t("Only the players can watch")} name="private" />}
        </Collapsible>
        <Collapsible title={t("Start from a position or a file")} open={!!given}>
          <Field
            label={t("Paste a position or a game")}
            // The name keeps the draft, and a position that was pasted for one game is not meant for a link to another opponent.
            name={`start ${query("opponent")}`.trim()}
            rows={3}
            verbatim
            hint={t("FEN, XGID, PGN, PDN or .mat. Such a game cannot be rated.")}
            onText={paste}
          />
          <label class="field">
            <span>{t("Or choose a file")}</span>
            <input type="file" onChange={(event) => choose(event.currentTarget.files?.[0])} />
            {pasted && file && (
              <small role="status">
                {fileIsLater ? t("The file is used, and not the pasted text.") : t("The pasted text is used. Delete it to use the file.")}
              </small>
            )}
          </label>
          {given && <Preview given={given} variant={variant} />}
        </Collapsible>
      </Form>
    </Page>
  );
}

function Preview({ given, variant }: { given: string | File; variant: string }) {
  const { data, error } = useLoad(
    variant,
    async (signal) => {
      await pause(300, signal); // for the typing to end
      const start = await readStart(given, variant, signal);
      return { variant: start.variant, board: await api().post("/v1/analysis", { body: start, signal }) };
    },
    given,
  );
  if (!data) return <ErrorMessage error={error} />;
  return (
    <div class="preview">
      <p role="status">
        {variantName(data.variant)}
        {data.board.turn && ` · ${t("{name} to move", { name: sideName(data.board.turn) })}`}
      </p>
      {variantOf(data.variant).family === "backgammon" && (
        <p class="hint">{t("The cube, the score and the length of the match are taken from it.")}</p>
      )}
      <Board variant={variantOf(data.variant)} view="white" scene={{ ...data.board, cube: null }} />
    </div>
  );
}
