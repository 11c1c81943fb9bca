import { Bell } from "./bell.js";
import type { Notification, Schemas } from "./index.js";
import { Problem } from "./problem.js";
import { call, list, type Settings } from "./requests.js";
import { longestPause } from "./retries.js";

/** The wait of a long poll, which is under the timeouts of usual proxies. */
const pollSeconds = 25;
/** How late a notification can be if NATS loses it. */
const lookEvery = 60_000;

export interface WatchOptions {
  /** The id of the last notification that you handled, or `"now"` for what comes after the first request. By default it begins at the first. */
  after?: string | null;
  /** Ends the watch, with no error. */
  signal?: AbortSignal;
}

export async function* watch(settings: Settings, { after, signal }: WatchOptions): AsyncGenerator<Notification, void, undefined> {
  const get = <T>(route: string) => call<T>(settings, "GET", route, { signal });
  const bell = new Bell();
  const close = () => bell.close();
  signal?.addEventListener("abort", close);
  try {
    if (after === "now") after = (await get<Schemas["ReadMark"]>("/v1/me/notifications/read")).latest;
    if (settings.nats) {
      const [me, server] = [await get<Schemas["Account"]>("/v1/me"), await get<Schemas["ServerInfo"]>("/v1/server")];
      void bell.hang(server.nats_websocket_urls, settings.token, me.username);
    }
    while (!signal?.aborted) {
      const [began, before, live] = [Date.now(), after, await bell.live()];
      const query = { after, wait: live ? undefined : pollSeconds };
      try {
        for await (const notification of list<Notification>(settings, "/v1/me/notifications", { query, signal })) {
          if (signal?.aborted) return;
          after = notification.id;
          yield notification;
        }
      } catch (error) {
        if (!(error instanceof Problem && error.code === "internal")) throw error;
        await bell.wait(longestPause);
        continue;
      }
      if (live) await bell.wait(lookEvery);
      // A server that is stopping answers a long poll at once.
      else if (after === before) await bell.wait(Math.max(0, 1000 - (Date.now() - began)));
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}
