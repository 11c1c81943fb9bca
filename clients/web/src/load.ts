import { useEffect, useState } from "preact/hooks";
import { Problem } from "turnpost";
import { changes, loads } from "./changes";
import { pause } from "./live";
import { token } from "./session";

export interface Loading<T> {
  data?: T;
  error?: unknown;
}

const retryAfter = 3000;

/**
 * Loads data for a key, and loads it again when `version` changes, which by default is when the whole page may be stale.
 * The old data stays visible meanwhile. A temporary failure is retried until it works.
 */
export function useLoad<T>(key: string, read: (signal: AbortSignal) => Promise<T>, version: unknown = changes.value): Loading<T> {
  const whose = `${token.value} ${key}`;
  const [state, setState] = useState<Loading<T> & { whose?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    void (async () => {
      while (!stop.signal.aborted) {
        try {
          loads.underWay++;
          const data = await read(stop.signal).finally(() => loads.underWay--);
          if (!stop.signal.aborted) setState({ whose, data });
          return;
        } catch (error) {
          if (stop.signal.aborted) return;
          if (refused(error)) return setState({ whose, error });
          setState((old) => (old.whose === whose && old.data !== undefined ? old : { whose, error }));
          await pause(retryAfter, stop.signal);
        }
      }
    })();
    return () => stop.abort();
  }, [whose, version]);
  return state.whose === whose ? state : {};
}

/** Whether the server has said no, so that nothing has changed and asking again is no use. */
export function refused(error: unknown): error is Problem {
  return error instanceof Problem && error.status < 500 && error.status !== 429;
}

export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const gathered: T[] = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

export function randomHex(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Saves a download under the name that the server gives it. A plain link could not bring the token. */
export async function save(download: Promise<Response>): Promise<void> {
  const response = await download;
  saveFile(await response.blob(), /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "turnpost");
}

export function saveFile(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A spreadsheet parts cells by its region's custom, whatever its language. The browser's own numbers are the best sign of that. */
export const csvSeparator = () => ((1.5).toLocaleString(navigator.language).includes(",") ? "semicolon" : "comma");
