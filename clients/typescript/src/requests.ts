import createClient from "openapi-fetch";
import { Problem, problemOf } from "./problem.js";
import { didNotArrive, isTemporary, retry, retryAfter } from "./retries.js";
import type { UnkeyedWrite } from "./routes.js";
import { within } from "./waiting.js";

/** How long one attempt may take, on top of the wait of a long poll. Without a limit, a dead connection would hang it. */
const answerWithin = 20_000;
/** A file may be 8 MiB, on a slow line. */
const uploadWithin = 180_000;

/** Whether each write that takes no idempotency key is safe to repeat. The type keeps this list whole. */
const unkeyed: Record<string, boolean> = {
  "POST /v1/analysis": true,
  "POST /v1/analysis/file": true,
  "POST /xfcc": true,
  "POST /v1/players": false,
  "POST /v1/tokens": false,
  "DELETE /v1/tokens/current": false,
  "POST /v1/oauth/token": false,
  "POST /v1/oauth/device": false,
  "POST /v1/oauth/revoke": true,
  "POST /v1/oauth/request": true,
  "POST /v1/oauth/consent": false,
  "PUT /v1/me/password": false,
  "POST /v1/me/erase": false,
  "POST /v1/mail/confirm": false,
  "POST /v1/mail/forgot": false,
  "POST /v1/mail/reset": false,
  "POST /v1/club/mail-tests": false,
  "POST /v1/club/backup-links": false,
  "POST /v1/me/webhooks/{id}/test": false,
} satisfies Record<UnkeyedWrite, boolean>;

export interface Settings {
  url: string;
  token: string;
  language?: string;
  retryForMs: number;
  nats: boolean;
  fetch: typeof fetch;
}

/** The options of a call, once the spec's types have checked them. */
export interface Options {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  signal?: AbortSignal;
  idempotencyKey?: string;
}

/** Makes a request and returns its JSON. Reading the body is part of the attempt, so a body that breaks off is retried. */
export async function call<T>(settings: Settings, method: string, route: string, options: Options = {}): Promise<T> {
  const limit = (isFile(options.body) ? uploadWithin : answerWithin) + Number(options.query?.wait ?? 0) * 1000;
  const readWhole: Attempt = (send) =>
    within(limit, options.signal, async (signal) => {
      const response = await send(signal);
      return response.status === 204 ? response : new Response(await response.arrayBuffer(), response);
    });
  try {
    return (await perform(settings, method, route, options, "json", readWhole)).data as T;
  } catch (cause) {
    throw cause instanceof SyntaxError ? new Error(`the answer to ${method} ${route} is not turnpost's`, { cause }) : cause;
  }
}

/** Returns a file as it comes, which may take any time. */
export async function download(settings: Settings, route: string, options: Options = {}): Promise<Response> {
  return (await perform(settings, "GET", route, options, "stream", (send) => send(options.signal))).response;
}

/** Yields the items of a list, and asks for each page when it is needed. */
export async function* list<T>(settings: Settings, route: string, options: Options = {}): AsyncGenerator<T, void, undefined> {
  for (let query = options.query; ;) {
    const page = await call<{ data: T[]; next: string | null }>(settings, "GET", route, { ...options, query });
    yield* page.data;
    if (!page.next) return;
    query = { ...query, cursor: page.next };
  }
}

type Attempt = (send: (signal: AbortSignal | undefined) => Promise<Response>) => Promise<Response>;
type AnyRequest = (method: string, route: string, init: object) => Promise<{ data?: unknown; response: Response }>;

/** The retries are below openapi-fetch, which makes the request once, so that every attempt has the same key and body. */
function perform(settings: Settings, method: string, route: string, options: Options, parseAs: "json" | "stream", attempt: Attempt) {
  const { path, query, body, signal, idempotencyKey } = options;
  const shouldRetry = unkeyed[`${method} ${route}`] === false ? didNotArrive : isTemporary;
  const client = createClient({
    baseUrl: settings.url,
    bodySerializer: isFile(body) ? (file) => file : undefined,
    headers: {
      "Accept-Language": settings.language,
      Authorization: settings.token ? `Bearer ${settings.token}` : undefined,
      "Content-Type": isFile(body) ? "application/octet-stream" : undefined,
      "Idempotency-Key": method === "GET" ? undefined : idempotencyKey || randomKey(),
    },
    async fetch(request) {
      const { url, headers } = request;
      const bytes = body === undefined ? undefined : await request.arrayBuffer();
      return retry(settings.retryForMs, signal, shouldRetry, (setRetryAfter) =>
        attempt((signal) => send(settings.fetch, url, { method, headers, body: bytes, signal }, setRetryAfter)),
      );
    },
  });
  return (client.request as AnyRequest)(method, route, { params: { path, query }, body, parseAs });
}

function isFile(body: unknown): boolean {
  return typeof body === "string" || body instanceof Blob || body instanceof Uint8Array;
}

/** Throws unless the answer is 2xx. */
async function send(fetch: Settings["fetch"], url: string, init: RequestInit, setRetryAfter: (ms: number) => void): Promise<Response> {
  // A redirect can turn a write into a read, whose success would pass for the write's.
  const response = await fetch(url, { ...init, redirect: init.method === "GET" ? "follow" : "manual" });
  if (response.ok) return response;
  if (response.type === "opaqueredirect" || response.headers.has("Location")) {
    await response.body?.cancel();
    const detail = `the server has moved, and nothing was done; it answers at ${response.headers.get("Location") ?? "another address"}`;
    throw new Problem({ status: response.status || 301, code: "", detail });
  }
  setRetryAfter(retryAfter(response.headers.get("Retry-After")));
  throw await problemOf(response, new URL(url).host);
}

/** A page on plain http has no crypto.randomUUID. */
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
