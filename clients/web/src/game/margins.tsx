import { useEffect, useRef } from "preact/hooks";
import type { Game } from "turnpost";
import { t } from "../language";
import { all, useLoad } from "../load";
import { api, me } from "../session";
import { Field, Form } from "../ui/forms";
import { Fold, Loaded } from "../ui/page";
import { nameOf } from "../words/games";
import { moment } from "../words/times";

export function Messages({ game }: { game: Game }) {
  const path = { id: game.id };
  const messages = useLoad(game.id, (signal) => all(api().list("/v1/games/{id}/messages", { path, query: { limit: 200 }, signal }))).data ?? [];
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [messages.length]);
  return (
    <Fold title={t("Messages")} open={messages.length > 0 || undefined}>
      <div class="messages" ref={log} role="log" aria-label={t("Messages")} tabIndex={messages.length ? 0 : undefined}>
        {messages.map((message) => (
          <div key={message.id} class={message.from.id === me.value?.id ? "own" : undefined}>
            <small><bdi>{nameOf(message.from)}</bdi> · {moment(message.at)}</small>
            <p class="text">{message.text}</p>
          </div>
        ))}
      </div>
      <Form inline clears look="plain" submit={t("Send")} run={(filled, idempotencyKey) => api().post("/v1/games/{id}/messages", { path, body: { text: filled.text("text") }, idempotencyKey })}>
        <Field label={t("Your message")} name="text" required maxLength={2000} autocomplete="off" />
      </Form>
    </Fold>
  );
}

export function Note({ game }: { game: Game }) {
  const path = { id: game.id };
  const note = useLoad(game.id, (signal) => api().get("/v1/games/{id}/note", { path, signal }), 0);
  return (
    <Fold title={t("My note")} open={!!note.data?.text || undefined}>
      <Loaded of={note}>
        {({ text }) => (
          <Form look="plain" submit={t("Save the note")} done={t("Saved")} run={(filled, idempotencyKey) => api().put("/v1/games/{id}/note", { path, body: { text: filled.raw("text") }, idempotencyKey })}>
            <Field label={t("Only you can read this")} name="text" rows={4} initial={text} maxLength={10000} />
          </Form>
        )}
      </Loaded>
    </Fold>
  );
}
