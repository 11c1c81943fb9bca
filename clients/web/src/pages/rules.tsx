import type { Variant } from "turnpost";
import { Board } from "../board/board";
import { t } from "../language";
import { useLoad } from "../load";
import { api, variantOf, variants } from "../session";
import { Page, Tabs } from "../ui/page";
import { variantName } from "../words/games";

type Passage = [heading: string, ...paragraphs: string[]];

function chess960(): Passage[] {
  return [
    [
      t("The start"),
      t(
        "The pieces behind the pawns begin in one of 960 orders, the same for both sides. \
It is drawn by lot when the game begins, unless the challenge names one. All else is as in chess, but for castling.",
      ),
    ],
    [
      t("Castling"),
      t(
        "To castle, put the king on the rook: tap one and then the other, or drag it there. \
They end where they do in chess, on g and f or on c and d, even if one of them then stays where it is.",
      ),
      t(
        "Neither may have moved, and no other piece may be on a square that either crosses or lands on. \
The king may not be in check, pass through it or end in it.",
      ),
    ],
  ];
}

function chess(variant: string): Passage[] {
  const castling = t(
    "To castle, move the king two squares towards a rook. \
Neither may have moved, the way must be free, and the king may not be in check or pass through it.",
  );
  return [
    ...(variant === "chess960" ? chess960() : []),
    [
      t("The aim"),
      t("Attack the other king so that it cannot get away. That is checkmate. White begins, and no move may leave your own king attacked."),
    ],
    [
      t("The moves"),
      t(
        "The king goes one square. The rook goes any distance in a straight line, the bishop slantwise, and the queen either way. \
The knight jumps two squares one way and one to the side. You capture a piece by moving to its square.",
      ),
      t(
        "A pawn goes one square forward, or two from its first, and captures one square slantwise forward. \
One that has just gone two may be captured as if it had gone one. On the far row it becomes a piece of your choice.",
      ),
      ...(variant === "chess960" ? [] : [castling]),
    ],
    [
      t("Draws"),
      t(
        "It is a draw if the player to move has no move and is not in check, if no one can mate, if a position comes three times, \
after fifty moves each with no capture or pawn move, or if you agree.",
      ),
    ],
  ];
}

function draughts(variant: string): Passage[] {
  const [flying, free] = [
    t("A king goes any distance along a diagonal. It captures from afar, and may land on any free square behind the piece."),
    t("You must capture if you can, but you may choose among captures."),
  ];
  const most = [
    t("A man captures backward too, and is crowned only if its move ends on the far row."),
    flying,
    t("You must capture if you can, and must choose the way that takes the most pieces."),
  ];
  const own: Record<string, string[]> = {
    dam: [
      t(
        "A man captures only forward. A king goes any distance along a diagonal, captures from afar, and lands right behind the piece. \
White begins.",
      ),
    ],
    english: [t("A man captures only forward. A king goes one square, forward or back. Black begins."), free],
    russian: [t("A man captures backward too. One that reaches the far row in a capture goes on as a king."), flying, free],
    brazilian: most,
    international: most,
  };
  const huff: Passage = [
    t("The huff"),
    t(
      "You ought to capture when you can. If you make another move, your opponent may huff: take a piece that could have captured \
off the board, and then move as usual.",
    ),
  ];
  return [
    [t("The aim"), t("Take all the other pieces, or leave them no move.")],
    [
      t("The moves"),
      t("Only the dark squares are used. A man goes one square slantwise forward, and becomes a king on the far row."),
      t("You capture by jumping over a piece to the free square behind it. A piece that can jump again must go on."),
      ...(own[variant] ?? []),
    ],
    ...(variant === "dam" ? [huff] : []),
    [t("Draws"), t("It is a draw if a position comes three times, if the game goes on for long with no progress, or if you agree.")],
  ];
}

function backgammon(): Passage[] {
  return [
    [
      t("The aim"),
      t("Bring your fifteen checkers round to your home board, the points 1 to 6, and bear them off before your opponent does."),
    ],
    [
      t("The moves"),
      t(
        "Each die moves one checker that many points, towards point 1. A double is played four times. \
You must use as much of the roll as you can, and cannot land where your opponent has two or more checkers.",
      ),
      t("Landing on a lone checker hits it, and it goes to the bar. It must come in again from the far end before any other can move."),
      t(
        "Once all your checkers are home, a die bears one off from the point of its number. \
A die higher than any of your points takes one from the highest.",
      ),
    ],
    [
      t("The score"),
      t(
        "A win is one point. It is a gammon, and two, if the loser has borne off nothing. \
It is a backgammon, and three, if they also have a checker on the bar or in the winner's home board.",
      ),
      t(
        "With the cube, you may double the stake before you roll. \
Your opponent drops and loses the game, or takes, and then has the sole right to double next. \
In a match, no one may double in the game after a player first comes within one point of winning.",
      ),
    ],
  ];
}

function passagesOf({ id, family }: Variant): Passage[] {
  if (family === "chess") return chess(id);
  return family === "draughts" ? draughts(id) : backgammon();
}

export function Rules({ id }: { id: string }) {
  const variant = variantOf(variants.value.some((known) => known.id === id) ? id : "chess");
  const start = useLoad(variant.id, (signal) => api().post("/v1/analysis", { body: { variant: variant.id }, signal }), 0).data;
  const passages = passagesOf(variant);
  return (
    <Page title={t("Rules")}>
      <Tabs label={t("Rules")} current={`/rules/${variant.id}`} of={variants.value.map(({ id }) => [`/rules/${id}`, variantName(id)])} />
      <div class="columns">
        <div class="prose">
          {passages.map(([heading, ...paragraphs]) => (
            <>
              <h2>{heading}</h2>
              {paragraphs.map((text) => (
                <p>{text}</p>
              ))}
            </>
          ))}
          <h2>{t("Playing here")}</h2>
          <p>
            {t(
              "Tap a piece and then where it should go, or drag it there. Nothing is played until you send the move. \
If your time runs out, you lose.",
            )}
          </p>
        </div>
        <Board variant={variant} view="white" scene={{ pieces: start?.pieces ?? [] }} />
      </div>
    </Page>
  );
}
