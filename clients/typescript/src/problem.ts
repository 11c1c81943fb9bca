import type { components } from "./api.gen.js";

/** The kind of a {@link Problem}. A newer server may have more. */
export type ProblemCode =
  | "malformed"
  | "unauthorized"
  | "forbidden"
  | "not_found"
  | "method_not_allowed"
  | "wrong_status"
  | "stale_version"
  | "not_your_turn"
  | "username_taken"
  | "not_possible"
  | "too_large"
  | "invalid"
  | "illegal_move"
  | "ambiguous_move"
  | "invalid_position"
  | "invalid_file"
  | "idempotency_key_reused"
  | "rate_limited"
  | "internal"
  | "unavailable"
  | (string & {});

type Fields = Omit<components["schemas"]["Problem"], "title">;

/** Why the server refused a call. After a 4xx nothing has changed. */
export class Problem extends Error {
  override readonly name = "Problem";
  /** The HTTP status. */
  readonly status: number;
  /** What to act on. It is empty in an answer that is not turnpost's, unless that says that the server is away or busy. */
  readonly code: ProblemCode;
  /** The cause, for people. Its wording may change. */
  readonly detail: string;
  /** The finer cause, such as `castle_through_check`. */
  readonly reason: string | undefined;
  /** The field or parameter at fault, such as `moves[2]`. */
  readonly field: string | undefined;
  /** The ids of the moves that an ambiguous move could mean. */
  readonly candidates: string[];
  /** What is wrong with each row of a list of members. */
  readonly faults: components["schemas"]["Fault"][];
  /** The values that `detail` names, such as `min` and `max`. */
  readonly params: Record<string, unknown>;

  constructor(fields: Fields) {
    super(fields.detail);
    this.status = fields.status;
    this.code = fields.code;
    this.detail = fields.detail;
    this.reason = fields.reason;
    this.field = fields.field;
    this.candidates = fields.candidates ?? [];
    this.faults = fields.faults ?? [];
    this.params = fields.params ?? {};
  }
}

const codesOfProxies: Record<number, ProblemCode> = { 429: "rate_limited", 502: "unavailable", 503: "unavailable", 504: "unavailable" };

export async function problemOf(response: Response, host: string): Promise<Problem> {
  const { status } = response;
  const body = (await response.json().catch(() => null)) as Fields | null;
  if (typeof body?.code === "string" && typeof body.detail === "string") {
    return new Problem({ ...body, status });
  }
  return new Problem({
    status,
    code: codesOfProxies[status] ?? "",
    detail: `${host} answered ${status}, which is no answer of turnpost's`,
  });
}
