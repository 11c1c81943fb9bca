import { type ComponentChildren, createContext } from "preact";
import { useRef } from "preact/hooks";
import { draftOf, keepDraft } from "../drafts";
import { here } from "../router";
import { controlsBlamedFor } from "../words/problems";
import { type Confirm, useTask } from "./actions";
import { ErrorMessage } from "./page";

/** What a form tells its controls: its page, and its last error with the name of the control that is to show it. */
export const FormContext = createContext<{ page: string; error?: unknown; blamed?: string } | undefined>(undefined);

export const draftKey = (page: string, name: string): string => `${page} ${name}`;

/** Whether a field of the present page holds something that has not been sent. */
export const hasDraft = (name: string): boolean => draftOf(draftKey(here.peek().pathname, name)) !== undefined;

/** What a form holds when it is sent. */
export class FormValues {
  constructor(private readonly data: FormData) {}

  /** Returns a field without trimming it, as a password needs. */
  raw(name: string): string {
    const value = this.data.get(name);
    return typeof value === "string" ? value : "";
  }

  text(name: string): string {
    return this.raw(name).trim();
  }

  optional(name: string): string | undefined {
    return this.text(name) || undefined;
  }

  number(name: string): number | undefined {
    return this.text(name) ? Number(this.text(name)) : undefined;
  }

  /** A date and time on the player's own clock, as the API takes it. */
  time(name: string): string | undefined {
    return this.text(name) ? new Date(this.text(name)).toISOString() : undefined;
  }

  file(name: string): File | undefined {
    const value = this.data.get(name);
    return value instanceof File && value.name ? value : undefined;
  }

  checked(name: string): boolean {
    return this.data.has(name);
  }
}

interface FormProps {
  submit: string;
  run: (values: FormValues, idempotencyKey: string) => unknown;
  /** The message to show after success. */
  done?: string;
  /** Makes a question to answer first, from the very fields that are then sent. */
  confirm?: (values: FormValues) => ReturnType<Confirm>;
  /** Empties the fields once it has worked. */
  clears?: boolean;
  /** Puts the button beside the one field. */
  inline?: boolean;
  look?: "primary" | "danger" | "plain";
  children?: ComponentChildren;
}

/** Drops the drafts that have been sent. What was typed while they were on their way stays. */
function dropSentDrafts(page: string, sent: FormData, clears: boolean | undefined): void {
  sent.forEach((text, name) => {
    const key = draftKey(page, name);
    const draft = draftOf(key);
    if (typeof text !== "string" || draft === undefined) return;
    if (draft === text) keepDraft(key);
    else if (clears && draft.startsWith(text)) keepDraft(key, draft.slice(text.length).trimStart());
  });
}

/** A form keeps what is typed in it as drafts until that is sent, and shows a refusal beside the control at fault. */
export function Form({ submit, run, done, confirm, clears, inline, look = "primary", children }: FormProps) {
  const task = useTask();
  const element = useRef<HTMLFormElement>(null);
  const page = useRef(here.peek().pathname).current;
  async function send(form: HTMLFormElement): Promise<void> {
    // The fields are read once, since the page can change while the question is open.
    const data = new FormData(form);
    const values = new FormValues(data);
    async function work(key: string): Promise<void> {
      await run(values, key);
      if (clears) form.reset();
      dropSentDrafts(page, data, clears);
    }
    await task.run(work, () => confirm?.(values));
  }
  // An inline form has no room beside its one field.
  const blamed = inline ? undefined : controlsBlamedFor(task.error).find((name) => element.current?.elements.namedItem(name));
  const button = (
    <button class={look} aria-busy={task.busy}>
      {submit}
    </button>
  );
  return (
    <form
      ref={element}
      onInput={task.renew}
      onSubmit={(event) => {
        event.preventDefault();
        void send(event.currentTarget);
      }}
    >
      <FormContext.Provider value={{ page, error: task.error, blamed }}>
        {inline ? (
          <div class="inline">
            {children}
            {button}
          </div>
        ) : (
          children
        )}
      </FormContext.Provider>
      {!blamed && <ErrorMessage error={task.error} />}
      {!inline && (
        <div class="buttons">
          {button}
          {done && (
            <span class="done" role="status">
              {task.done && done}
            </span>
          )}
        </div>
      )}
    </form>
  );
}
