// Accepts every challenge and plays it out, with choices that follow from the position. It prints a line for each
// notification and each move, and says whether it is told by NATS or by the long poll. An interrupt ends it.
import { createHash } from "node:crypto";
import { allows, Client } from "turnpost";

let channel = "";
const client = new Client({
  url: process.env.TURNPOST_SERVER ?? "",
  token: process.env.TURNPOST_TOKEN,
  fetch(url, init) {
    const { pathname, searchParams } = new URL(new Request(url).url);
    const now = searchParams.has("wait") ? "poll" : "NATS";
    if (pathname === "/v1/me/notifications" && now !== channel) console.log("channel", (channel = now));
    return fetch(url, init);
  },
});
const stop = new AbortController();
process.once("SIGINT", () => stop.abort());

const me = await client.get("/v1/me");
for await (const told of client.watch({ signal: stop.signal })) {
  console.log("told", told.id);
  if (!told.game || !["challenge", "your_turn"].includes(told.type)) continue;
  const path = { id: told.game.id };
  let game = await client.get("/v1/games/{id}", { path });
  if (game.status === "waiting") game = await client.post("/v1/games/{id}/accept", { path });
  while (allows(game, me.username, "move")) {
    const moves = game.legal_moves ?? [];
    const move = moves[createHash("sha256").update(`${game.ply} ${game.position}`).digest().readUInt32BE() % moves.length]?.move ?? "";
    const ply = game.ply + 1;
    game = await client.post("/v1/games/{id}/moves", { path, body: { move, version: game.version } });
    console.log("moved", game.id, ply, move);
  }
}
