// Shows beside the board what has happened since the player was last there.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game, Schemas } from "turnpost";
import { t } from "../language";
import { isNews } from "../news/headlines";
import { useSeen } from "../news/unread";
import { me } from "../session";
import { PlainName } from "../ui/page";
import { awayUntil, mySide, nameOf, sides } from "../words/games";
import { moment } from "../words/times";
import { areCurrent, type GameEvent, type Ply } from "./history";
import { lastOwnMove, recapOf, type RecapLine } from "./recap";

type Message = Schemas["Message"];

const mostMessages = 3;

/** Returns a ref, and whether its element has been found on the screen since `content` last changed. */
function useInView(content: string) {
  const element = useRef<HTMLDivElement>(null);
  const [seenWith, setSeenWith] = useState<string>();
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeenWith(entries.at(-1)?.isIntersecting ? content : undefined));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [content]);
  return [element, seenWith === content] as const;
}

/** Tells of the vacations that stop a clock, and of those that have ended while the page was open. */
function useVacations(game: Game): RecapLine[] {
  const wasAway = useRef(new Set<string>()).current;
  return sides.flatMap((side) => {
    const [name, until, mine] = [nameOf(game.players[side]), awayUntil(game, side), side === mySide(game)];
    if (!until) return wasAway.has(side) && !mine && !game.ended_at ? { text: t("{name} is back from vacation.", { name }) } : [];
    wasAway.add(side);
    const time = moment(until);
    return {
      text: mine
        ? t("You are on vacation until {time}, so your clock stands still.", { time })
        : t("{name} is on vacation until {time}, so their clock stands still.", { name, time }),
    };
  });
}

/** The opponent's messages that are unread, or that the player has answered with neither a move nor a message. */
function recentMessages(messages: Message[], since: string | undefined, unreadSince: string | undefined): RecapLine[] {
  const answered = messages.findLast(({ from }) => from.id === me.value?.id)?.at;
  const time = (at: string | undefined) => (at ? Date.parse(at) : 0);
  const from = Math.min(Math.max(time(since), time(answered)), unreadSince ? time(unreadSince) : Infinity);
  const recent = messages.filter((message) => message.from.id !== me.value?.id && time(message.at) >= from);
  const lines = recent
    .slice(-mostMessages)
    .map((message) => ({ text: `${nameOf(message.from)}:`, from: message.from, quote: message.text }));
  const count = recent.length - lines.length;
  return count ? [{ text: t("Earlier new messages, which are further down: {count}.", { count }) }, ...lines] : lines;
}

interface Props {
  game: Game;
  events: GameEvent[];
  plies: Ply[];
  /** Undefined until they are read. */
  messages?: Message[];
}

export function Happened({ game, events, plies, messages }: Props) {
  const whole = events.length >= game.version && areCurrent(plies, game) && !!messages;
  const [end, inView] = useInView(`${whole} ${game.version} ${messages?.length}`);
  const unread = useSeen((n) => n.game?.id === game.id, whole && inView);
  // What was unread is told until the player has moved on this page.
  const opened = useRef(game.version).current;
  const own = lastOwnMove(game, plies);
  const stillNews = unread.filter((n) => isNews(n) && !(own && own.version > opened && Date.parse(n.at) <= Date.parse(own.at)));

  const vacations = useVacations(game);
  // The lines stay as they were while the next ones are being read.
  const lines = useRef<RecapLine[]>([]);
  if (whole) {
    const recap = recapOf(game, events, plies, stillNews.find(({ type }) => type !== "message")?.at);
    lines.current = [...recap.lines, ...recentMessages(messages, recap.since, stillNews.find(({ type }) => type === "message")?.at)];
  }
  const all = [...lines.current, ...vacations];
  // A phone has little room, and its board shows a single move well enough.
  const onTheBoard = all.length === 1 && all[0]?.routine && !game.dice;
  return (
    <div class="happened" role="log" aria-label={t("Since you were last here")}>
      {all.map((line) => (
        <Line key={line.text + line.quote} of={line} look={onTheBoard ? "drawn" : undefined} />
      ))}
      <div ref={end} />
    </div>
  );
}

export function Line({ of: { text, from, quote, routine }, look }: { of: RecapLine; look?: string }) {
  return (
    <p class={look ?? (routine ? undefined : "notable")}>
      {from ? (
        <>
          <PlainName of={from} />:
        </>
      ) : (
        <bdi>{text}</bdi>
      )}{" "}
      {quote && <q class="text">{quote}</q>}
    </p>
  );
}
