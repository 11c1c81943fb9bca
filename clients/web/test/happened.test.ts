// A player who comes back is told what has happened, and what they have not seen stays unread.
import { button, expect, happened, heading, idOf, inDays, place, play, signUp, test } from "./club";
import { startMail } from "./mail";

const chess = { variant: "chess" };

test("a game opens with the huff that took my man, in words and on the board, until I have moved", async ({ club }) => {
  const page = await club.open(await club.game({ variant: "dam" }, ["c3-d4", "f6-e5", "a3-b4", "huff:d4", "e5-f4"]), "anna");
  await expect(happened(page)).toHaveText(["bob huffed your piece on d4, because it could have captured.", "bob played e5-f4."]);
  await expect(happened(page).first()).toBeInViewport();
  await expect(place(page, "d4")).toHaveAccessibleName("d4, a piece was huffed here");
  await play(page, "g3", "e5");
  await expect(happened(page)).toHaveCount(0);
  await expect(place(page, "d4")).toHaveAccessibleName("d4");
  await expect(page.getByText("No other game waits for you.")).toBeVisible();
});

test("a declined draw, a takeback, a ruling and a vacation are told as they come, and again after a reload", async ({ club }) => {
  await club.appoint("dora");
  const game = await club.game(chess, ["e4", "e5", "Bc4"]);
  const [page, spectator] = [await club.open(game, "anna"), await club.open(game)];
  await club.act("anna", game, "draw", "offer");
  await club.move("bob", game, "Nf6");
  await expect(happened(page)).toHaveText(["bob declined the draw.", "bob played Nf6."]);
  await page.getByText("Draw, resign, and more").click();
  await expect(page.getByText("you must make three moves before the next")).toBeVisible();

  await club.act("anna", game, "takeback", "offer");
  await club.act("bob", game, "takeback", "accept");
  const ruling = { action: "give_time", side: "black", seconds: 86400, reason: "In hospital" } as const;
  await (await club.api("dora")).post("/v1/games/{id}/ruling", { path: { id: idOf(game) }, body: ruling });
  const bob = await club.api("bob");
  await bob.put("/v1/me/vacation", { body: { until: inDays(3) } });
  const told = [
    "Taken back: Bc4, Nf6.",
    "The director dora gave bob 1 day more: In hospital",
    /^bob is on vacation until .* \d\d:\d\d, so their clock stands still/,
  ];
  await expect(happened(spectator)).toContainText(told);
  await page.reload();
  await expect(happened(page)).toContainText(told);
  await bob.delete("/v1/me/vacation");
  await expect(happened(page).last()).toHaveText("bob is back from vacation.");
});

test("the front page shows offers, messages and each ended game, until that game has been opened", async ({ club }) => {
  const [game, first, second] = [
    await club.game(chess),
    await club.game(chess, ["e4", "e5"], ["anna", "carl"]),
    await club.game(chess, ["e4", "e5"], ["anna", "eva"]),
  ];
  await club.act("bob", game, "draw", "offer");
  await club.write("bob", game, "Shall we?");
  await (await club.api("bob")).put("/v1/me/vacation", { body: { until: inDays(3) } });
  await club.resign("carl", first);
  await club.resign("eva", second);
  const page = await club.open("/", "anna");
  const news = page.locator("section", { has: heading(page, "News") }).getByRole("link");
  const all = [/^You won · Resignation.*eva/, /^You won · Resignation.*carl/, /^bob has written to you/];
  await expect(page.locator(".tiles a")).toContainText(/Draw offered.*New message.*left.*bob is away until .* \d\d:\d\d/);
  await expect(news).toHaveText(all);
  await page.reload();
  await expect(news).toHaveText(all);

  await news.last().click();
  await expect(happened(page).first()).toHaveText("bob: Shall we?");
  await expect.poll(async () => (await (await club.api("anna")).get("/v1/me/notifications/read")).unread).toBe(2);
  await page.goto(club.url);
  await expect(news).toHaveText(all.slice(0, 2));
  await button(page, "Mark as read").click();
  await expect(heading(page, "News")).toBeHidden();
});

test("a finished game shows the offer of a rematch, and later leads to it", async ({ club }) => {
  const game = await club.game(chess, ["e4", "e5"]);
  await club.resign("bob", game);
  const page = await club.open(game, "anna");
  await expect(button(page, "Rematch")).toBeVisible();
  const { id } = await (await club.api("bob")).post("/v1/games/{id}/rematch", { path: { id: idOf(game) } });
  await expect(page.getByText("bob offers a rematch.")).toBeVisible();
  await button(page, "Accept and play").click();
  await expect(heading(page, "bob to move")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Go to the rematch" })).toHaveAttribute("href", `/games/${id}`);
});

test("hard games can be skipped, one after another", async ({ club }) => {
  const games = [await club.game(chess), await club.game(chess), await club.game(chess)];
  const page = await club.open(games[0], "anna");
  for (const next of [games[1], games[2], games[0]]) {
    await page.getByRole("link", { name: "Skip to the next game (2)" }).click();
    await expect(page).toHaveURL(club.url + next);
  }
});

test("a spectator's tournament page follows its entries, a suspension, its start and its results", async ({ club }) => {
  await club.appoint("dora");
  const [dora, cup] = [await club.api("dora"), await club.tournament({ max_players: 3 })];
  const path = { id: idOf(cup) };
  const page = await club.open(cup);
  await expect(heading(page, "Players: 0 of at most 3")).toBeVisible();
  for (const username of ["anna", "bob"]) await (await club.api(username)).post("/v1/tournaments/{id}/join", { path });
  await dora.put("/v1/club/suspensions/{username}", { path: { username: "bob" }, body: { reason: "Spam" } });
  await (await club.api("carl")).post("/v1/tournaments/{id}/join", { path });
  await expect(page.getByText("Full", { exact: true })).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Suspended" })).toContainText("bob");

  await dora.post("/v1/tournaments/{id}/start", { path });
  await expect(page.getByText("Left out at the start, being suspended or gone: bob")).toBeVisible();
  const game = (await page.locator(".tiles a").getAttribute("href"))!;
  await club.resign("carl", game);
  await expect(page.getByText("First place: anna")).toBeVisible();
});

test("a suspended player is offered no move and no entry", async ({ club }) => {
  await club.appoint("dora");
  const [game, cup] = [await club.game(chess), await club.tournament({})];
  const page = await club.open(game, "anna");
  await expect(heading(page, "Your move")).toBeVisible();
  await (await club.api("dora")).put("/v1/club/suspensions/{username}", { path: { username: "anna" }, body: { reason: "Spam" } });
  await expect(heading(page, "You cannot move while you are suspended")).toBeVisible();
  await expect(page.getByLabel("Type a move")).toHaveCount(0);
  await page.goto(club.url + cup);
  await expect(heading(page, /^Players: 0/)).toBeVisible();
  await expect(button(page, "Join")).toHaveCount(0);
});

test("a newcomer is told that an invitation has been taken, and that registration is closed", async ({ club }) => {
  await club.appoint("dora");
  const { id } = await (await club.api("anna")).post("/v1/games", { body: { ...chess, visibility: "private" } });
  const page = await club.open(`/games/${id}`);
  await expect(heading(page, "anna challenges you")).toBeVisible();
  await (await club.api("bob")).post("/v1/games/{id}/accept", { path: { id } });
  await signUp(page, "carl", "Accept and play");
  await expect(page.getByRole("alert")).toContainText("someone else has taken it, or it was withdrawn");

  await (await club.api("dora")).put("/v1/club/registration", { body: { registration: "closed" } });
  await expect((await club.open("/register")).getByText("This club takes no new players just now.")).toBeVisible();
});

test("an address must be confirmed, and a mail server's refusal of it is told", async ({ club }) => {
  const mail = await startMail(club);
  const page = await club.open("/");
  await page.setViewportSize({ width: 360, height: 560 });
  await page.getByLabel("Mail address").fill("typo@example.org");
  await signUp(page, "anna");
  await expect(heading(page, "My games")).toBeInViewport();
  await expect(page.getByText("has not accepted the link to typo@example.org.")).toBeVisible();
  await page.getByRole("link", { name: "Mail settings" }).click();
  await page.getByLabel("Mail address").fill("anna@example.org");
  await page.getByLabel("Password").fill("correct horse battery");
  await button(page, "Send me a link").click();
  await expect(page.getByText("We have sent a link to anna@example.org. You get no mail there until")).toBeVisible();
  await button(page, "Remove my address").click();
  await expect(page.getByRole("dialog")).toContainText("Remove anna@example.org?");
  mail.close();
});

test("messages that are below the screen stay unread, and those that the recap has no room for are counted", async ({ club }) => {
  const game = await club.game(chess, ["e4", "e5"]);
  for (const text of ["One", "Two", "Three", "Four", "Five"]) await club.write("bob", game, text);
  const api = await club.api("anna");
  const unread = async () => (await api.get("/v1/me/notifications", { query: { unread: true } })).data.filter((n) => n.type === "message");
  const page = await club.open("/rules", "anna");
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(club.url + game);
  await expect(happened(page)).toContainText(["Earlier new messages, which are further down: 2.", "Three", "Four", "Five"]);
  await expect(happened(page).last()).not.toBeInViewport();
  expect(await unread()).toHaveLength(5);
  await page.locator(".happened + *").first().scrollIntoViewIfNeeded();
  await expect.poll(unread).toEqual([]);
});
