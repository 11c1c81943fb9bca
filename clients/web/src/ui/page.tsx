import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "turnpost";
import { t } from "../language";
import type { Loading } from "../load";
import { nameOf } from "../words/games";
import { explain } from "../words/problems";

export const pageTitle = signal("");

interface PageProps {
  title: string;
  /** Stands beside the heading. */
  aside?: ComponentChildren;
  width?: "narrow" | "wide";
  /** Leaves the heading to screen readers. */
  quiet?: boolean;
  children?: ComponentChildren;
}

export function Page({ title, aside, width, quiet, children }: PageProps) {
  useEffect(() => {
    pageTitle.value = title;
  }, [title]);
  return (
    <div class={`page ${width ?? ""}`}>
      <div class={quiet ? "unseen" : "heading"}>
        <h1>{title}</h1>
        {aside}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, aside, children }: { title: string; aside?: ComponentChildren; children: ComponentChildren }) {
  return (
    <section>
      <div class="heading">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function Card({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="card">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** A card that opens. Once `open` has opened it, only the player closes it. */
export function Collapsible({ title, open, children }: { title: string; open?: boolean; children: ComponentChildren }) {
  const opened = useRef<true>(undefined);
  if (open) opened.current = true;
  return (
    <details class="fold" open={opened.current}>
      <summary>{title}</summary>
      <div>{children}</div>
    </details>
  );
}

/** Says what went wrong, and comes into view. `field` is the name of the control that it stands beside. */
export function ErrorMessage({ error, field, id }: { error: unknown; field?: string; id?: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  const text = !!error && explain(error, field);
  useEffect(() => {
    element.current?.closest("details")?.setAttribute("open", "");
    element.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return text ? (
    <p ref={element} id={id} class="fault" role="alert">
      {text}
    </p>
  ) : null;
}

export const Empty = ({ children }: { children: ComponentChildren }) => <p class="empty">{children}</p>;

/** Shows what has been read, or why it has not. */
export function Loaded<T>({ of, children }: { of: Loading<T>; children: (data: T) => ComponentChildren }) {
  if (of.data !== undefined) return <>{children(of.data)}</>;
  return of.error ? (
    <ErrorMessage error={of.error} />
  ) : (
    <p class="loading" role="status">
      {t("Loading…")}
    </p>
  );
}

/** The page to show while something is loading, or if it could not be loaded. */
export function Pending({ of, children }: { of: Loading<unknown>; children?: ComponentChildren }) {
  if (!of.error) {
    return (
      <Page title={t("Loading…")} quiet>
        <p class="loading" role="status">
          {t("Loading…")}
        </p>
      </Page>
    );
  }
  return (
    <Page title={t("Nothing to show")} width="narrow">
      <ErrorMessage error={of.error} />
      {children ?? (
        <p>
          <a href="/">{t("Go to the front page")}</a>
        </p>
      )}
    </Page>
  );
}

/** Marks a director. It is a filled shape outside the name, which no display name can draw. */
export const DirectorMark = ({ of }: { of?: Player | null }) => (of?.director ? <span class="director">{t("Director")}</span> : null);

/** A name with no link, for where it stands inside one. */
export function PlainName({ of }: { of: Player | null }) {
  return (
    <>
      <bdi>{nameOf(of)}</bdi>
      <DirectorMark of={of} />
    </>
  );
}

export function Name({ of }: { of: Player | null }) {
  return of?.username ? (
    <span class="named">
      <a class="name" href={`/players/${of.username}`} title={of.username}>
        <bdi>{nameOf(of)}</bdi>
      </a>
      <DirectorMark of={of} />
    </span>
  ) : (
    <span class="name">{nameOf(of)}</span>
  );
}

/** Pairs of a name and a value. A pair with no value is left out. */
export function Facts({ of }: { of: [string, ComponentChildren][] }) {
  return (
    <dl class="facts">
      {of.map(
        ([name, value]) =>
          !!value && (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Lets a wide table scroll by itself, also from the keyboard. */
export function Table({ label, head, children }: { label: string; head: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Tabs({ label, of, current }: { label: string; of: [address: string, name: string][]; current: string }) {
  return (
    <nav class="tabs" aria-label={label}>
      {of.map(([address, name]) => (
        <a href={address} aria-current={address === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
