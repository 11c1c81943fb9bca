// What each route takes and gives, worked out from the generated types.
import type { paths } from "./api.gen.js";

type Method = "get" | "post" | "put" | "patch" | "delete";
type Operation<R extends keyof paths, M extends Method> = paths[R][M];

type Success<O> = O extends { responses: infer Responses } ? Responses[keyof Responses & (200 | 201 | 202 | 204)] : never;
type ContentOf<Response> = Response extends { content: { "application/json": infer Json } }
  ? Json
  : Response extends { content: object }
    ? Blob
    : undefined;

export type Answer<R extends keyof paths, M extends Method> = ContentOf<Success<Operation<R, M>>>;
export type Item<R extends keyof paths> = Answer<R, "get"> extends { data: (infer T)[]; next: string | null } ? T : never;

type AnyRoute<M extends Method> = { [R in keyof paths]: Operation<R, M> extends { responses: object } ? R : never }[keyof paths];
export type FileRoute = { [R in AnyRoute<"get">]: Blob extends Answer<R, "get"> ? R : never }[AnyRoute<"get">];
export type ListRoute = { [R in AnyRoute<"get">]: [Item<R>] extends [never] ? never : R }[AnyRoute<"get">];
export type Route<M extends Method> = M extends "get" ? Exclude<AnyRoute<M>, FileRoute> : AnyRoute<M>;

type HeadersOf<O> = O extends { parameters: { header?: infer H } } ? (H extends object ? keyof H : never) : never;
type TakesKey<O> = "Idempotency-Key" extends HeadersOf<O> ? true : false;
type Unkeyed<M extends Method> = {
  [R in AnyRoute<M>]: TakesKey<Operation<R, M>> extends true ? never : `${Uppercase<M>} ${R}`;
}[AnyRoute<M>];
type Write = Exclude<Method, "get">;
export type UnkeyedWrite = { [M in Write]: Unkeyed<M> }[Write];

type Sent<Body> = Body extends { content: { "application/json": infer Json } } ? Json : string | Blob | Uint8Array;
type BodyOption<O> = O extends { requestBody: infer Body }
  ? { body: Sent<Body> }
  : O extends { requestBody?: infer Body }
    ? { body?: Sent<NonNullable<Body>> }
    : never;
type ParameterOptions<O> = O extends { parameters: infer P } ? Pick<P, keyof P & ("path" | "query")> : never;

interface ReadOptions {
  /** Ends the call and its retries. The call then throws the signal's reason. */
  signal?: AbortSignal;
}

interface WriteOptions extends ReadOptions {
  /** A key of yours, in place of a random one. A program that stores it first can repeat the call safely, even after a crash. */
  idempotencyKey?: string;
}

type Options<O, M> = ParameterOptions<O> & BodyOption<O> & (M extends "get" ? ReadOptions : WriteOptions);
type OptionalIfEmpty<T> = Record<never, never> extends T ? [options?: T] : [options: T];

export type Arguments<R extends keyof paths, M extends Method> = OptionalIfEmpty<Options<Operation<R, M>, M>>;
