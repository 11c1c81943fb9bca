// The controls of a form. One that is named after its field in the API shows the server's refusal of it.
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useState } from "preact/hooks";
import { draftOf, keepDraft } from "../drafts";
import { t } from "../language";
import { useLoad } from "../load";
import { api, me } from "../session";
import { draftKey, FormContext } from "./forms";
import { ErrorMessage } from "./page";

/** Returns a control's id and the attributes that tie it to its hint and its fault, and those two. */
function useNotes(name: string, hint?: string) {
  const id = useId();
  const form = useContext(FormContext);
  const error = form?.blamed === name && form.error;
  const described = [error && `${id}-fault`, hint && `${id}-hint`].filter(Boolean).join(" ");
  return {
    attributes: { id, name, "aria-invalid": !!error || undefined, "aria-describedby": described || undefined },
    notes: (
      <>
        <ErrorMessage id={`${id}-fault`} error={error} field={name} />
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </>
    ),
  };
}

interface FieldProps {
  label: string;
  name: string;
  hint?: string;
  /** What it holds at first. */
  initial?: string | number;
  type?: "email" | "password" | "number" | "url" | "search" | "datetime-local" | "file";
  /** The media types that a file may have. */
  accept?: string;
  /** Makes it a text area with this many lines. */
  rows?: number;
  required?: boolean;
  min?: number | string;
  max?: number | string;
  minLength?: number;
  maxLength?: number;
  autocomplete?: string;
  /** Keeps a phone from correcting it. */
  verbatim?: boolean;
  suggestions?: string[];
  onText?: (text: string) => void;
}

/** Returns a field's draft and the way to change it. A password or a file has none, and neither has a field outside a form. */
function useFieldDraft({ name, type, onText }: FieldProps): [string | undefined, ((text: string) => void) | undefined] {
  const form = useContext(FormContext);
  const key = form && type !== "password" && type !== "file" ? draftKey(form.page, name) : undefined;
  const draft = key && draftOf(key);
  useEffect(() => {
    if (draft) onText?.(draft);
  }, []);
  return [draft, key ? (text) => keepDraft(key, text) : undefined];
}

export function Field(props: FieldProps) {
  const { label, hint, initial = "", rows, type, verbatim, suggestions, onText, ...rest } = props;
  const { attributes, notes } = useNotes(props.name, hint);
  const { id } = attributes;
  const [draft, keep] = useFieldDraft(props);
  const text = draft ?? String(initial);
  const shared = {
    ...rest,
    ...attributes,
    // With both the same, resetting the form leaves the draft alone.
    defaultValue: text,
    ...(keep && { value: text }),
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      keep?.(value);
      onText?.(value);
    },
    ...(verbatim && { autocapitalize: "none" as const, autocorrect: "off", spellcheck: false }),
  };
  const kind: object = { type, list: suggestions && `${id}-list` };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {rows ? <textarea {...shared} rows={rows} /> : <input {...shared} {...kind} />}
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((value) => (
            <option value={value} />
          ))}
        </datalist>
      )}
      {notes}
    </div>
  );
}

/** Takes a username, and suggests some as it is typed. */
export function PlayerField({ label, name = "username", initial = "" }: { label: string; name?: string; initial?: string }) {
  const [search, setSearch] = useState(initial);
  const form = useContext(FormContext);
  // A link that names a player counts for more than what was once typed here.
  useLayoutEffect(() => {
    if (initial && form) keepDraft(draftKey(form.page, name));
  }, []);
  const found = useLoad("", (signal) => api().get("/v1/players", { query: { search, limit: 20 }, signal }), search);
  const names = found.data?.data.filter((player) => player.id !== me.value?.id).map((player) => player.username);
  return (
    <Field
      label={label}
      name={name}
      initial={initial}
      required
      verbatim
      maxLength={100}
      autocomplete="off"
      suggestions={names ?? []}
      onText={setSearch}
    />
  );
}

export function PasswordField({ label = t("Password"), name = "password", fresh = false }) {
  const asNew = fresh && { minLength: 8, hint: t("At least 8 characters.") };
  return (
    <Field
      label={label}
      name={name}
      type="password"
      required
      maxLength={1024}
      autocomplete={fresh ? "new-password" : "current-password"}
      {...asNew}
    />
  );
}

interface ChoiceProps {
  label: string;
  name: string;
  of: [value: string | number, name: string][];
  initial?: string | number;
  hint?: string;
  onChoice?: (value: string) => void;
}

export function Select({ label, name, of, initial, hint, onChoice }: ChoiceProps) {
  const { attributes, notes } = useNotes(name, hint);
  const [chosen, setValue] = useState(String(initial));
  const value = of.some(([offered]) => String(offered) === chosen) ? chosen : String(of[0]?.[0]);
  useEffect(() => {
    if (initial !== undefined) setValue(String(initial));
  }, [initial]);
  function choose(chosen: string): void {
    setValue(chosen);
    onChoice?.(chosen);
  }
  return (
    <div class="field">
      <label for={attributes.id}>{label}</label>
      <select {...attributes} value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {of.map(([value, text]) => (
          <option value={value}>{text}</option>
        ))}
      </select>
      {notes}
    </div>
  );
}

/** A select for actions that cannot be undone. It starts empty, and is empty again if its form is cleared or its choice goes away. */
export function RequiredSelect({ label, name, of, onChoice }: Omit<ChoiceProps, "initial" | "hint">) {
  const { attributes, notes } = useNotes(name);
  return (
    <div class="field">
      <label for={attributes.id}>{label}</label>
      <select {...attributes} required onChange={(event) => onChoice?.(event.currentTarget.value)}>
        <option value="">{t("Choose…")}</option>
        {of.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      {notes}
    </div>
  );
}

/** Radio buttons. If they are required, they start with no choice, like a {@link RequiredSelect}. */
export function RadioGroup({
  label,
  name,
  of,
  required,
  initial = required ? undefined : of[0]?.[0],
  hint,
  onChoice,
}: ChoiceProps & { required?: boolean }) {
  const { notes } = useNotes(name, hint);
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="pills">
        {of.map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              required={required}
              defaultChecked={value === initial}
              onChange={() => onChoice?.(String(value))}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      {notes}
    </fieldset>
  );
}

interface CheckProps {
  label: string;
  name: string;
  initial?: boolean;
  hint?: string;
  onCheck?: (on: boolean) => void;
}

export function Check({ label, name, initial, hint, onCheck }: CheckProps) {
  const { notes } = useNotes(name);
  return (
    <>
      <label class="check">
        <input type="checkbox" name={name} defaultChecked={initial} onChange={(event) => onCheck?.(event.currentTarget.checked)} />
        <span>
          {label}
          {hint && <small>{hint}</small>}
        </span>
      </label>
      {notes}
    </>
  );
}

export const Row = ({ children }: { children: ComponentChildren }) => <div class="row">{children}</div>;
