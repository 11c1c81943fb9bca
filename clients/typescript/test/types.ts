// This is compiled and never run: tsc fails if it accepts any of the wrong calls.
import type { Client, Game, Schemas, Tournament } from "turnpost";

export async function calls(client: Client, path: { id: string }) {
  (await client.post("/v1/games", { body: { variant: "dam", options: { missed_capture: "forbid" } } })) satisfies Game;
  (await client.post("/v1/games/{id}/accept", { path })) satisfies Game;
  (await client.put("/v1/me/notifications/read")) satisfies Schemas["ReadMark"];
  (await client.patch("/v1/me", { body: { play_forced_moves: true } })) satisfies Schemas["Account"];
  client.list("/v1/games/{id}/moves", { path }) satisfies AsyncIterable<Schemas["Ply"]>;
  (await client.post("/v1/tournaments/{id}/withdraw", { path })) satisfies Tournament;
  (await client.get("/v1/tournaments/{id}/standings", { path })) satisfies Schemas["Standings"];
  client.list("/v1/leaderboards/{variant}", { path: { variant: "dam" } }) satisfies AsyncIterable<Schemas["Leader"]>;
  (await client.download("/v1/tournaments/{id}/export", { path })) satisfies Response;
  (await client.download("/v1/me/export")) satisfies Response;

  // @ts-expect-error there is no such route
  await client.get("/v1/nothing");
  // @ts-expect-error the route has no such method
  await client.delete("/v1/games");
  // @ts-expect-error the path is missing
  await client.get("/v1/games/{id}");
  // @ts-expect-error the body is missing
  await client.post("/v1/games/{id}/moves", { path });
  // @ts-expect-error the field is misspelt
  await client.post("/v1/games/{id}/moves", { path, body: { move: "e4", verison: 2 } });
  // @ts-expect-error the parameter has no such value
  await client.get("/v1/me/games", { query: { turn: "yours" } });
  // @ts-expect-error a read has no body
  await client.get("/v1/me", { body: {} });
  // @ts-expect-error it is no list
  client.list("/v1/me");
  // @ts-expect-error it is not JSON
  await client.get("/v1/games/{id}/export", { path });
  // @ts-expect-error the answer is no game
  (await client.get("/v1/me")) satisfies Game;
}
