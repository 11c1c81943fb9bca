import { useEffect, useRef, useState } from "preact/hooks";
import type { Game, Schemas } from "turnpost";
import { versionOf } from "../changes";
import { t } from "../language";
import { all, useLoad } from "../load";
import { ReportForm } from "../moderation/report-form";
import { api, me, muted, suspended } from "../session";
import { Field } from "../ui/fields";
import { Form, hasDraft } from "../ui/forms";
import { Collapsible, PlainName } from "../ui/page";
import { isMine } from "../words/games";
import { moment } from "../words/times";

type Message = Schemas["Message"];

/** Returns a game's messages once they are read. Only its two players have any. */
export function useMessages(game: Game): Message[] | undefined {
  const read = async (signal: AbortSignal) =>
    isMine(game) ? all(api().list("/v1/games/{id}/messages", { path: { id: game.id }, query: { limit: 200 }, signal })) : [];
  return useLoad(game.id, read, versionOf(`messages of ${game.id}`)).data;
}

export function Messages({ game, messages = [] }: { game: Game; messages?: Message[] }) {
  const path = { id: game.id };
  const log = useRef<HTMLDivElement>(null);
  const [reported, setReported] = useState<Message>();
  useEffect(() => log.current?.scrollTo({ top: log.current.scrollHeight }), [messages.length]);
  return (
    <Collapsible title={t("Messages")} open={messages.length > 0 || hasDraft("message") || undefined}>
      <div id="messages" class="messages" ref={log} role="log" aria-label={t("Messages")} tabIndex={messages.length ? 0 : undefined}>
        {messages.map((message) => (
          <div key={message.id} class={message.from.id === me.value?.id ? "own" : undefined}>
            <small>
              <PlainName of={message.from} /> · {moment(message.at)}
              {message.from.id !== me.value?.id && (
                <button
                  type="button"
                  class="report"
                  aria-expanded={reported?.id === message.id}
                  onClick={() => setReported(reported?.id === message.id ? undefined : message)}
                >
                  {t("Report")}
                </button>
              )}
            </small>
            <p class="text">{message.text}</p>
          </div>
        ))}
      </div>
      {reported && <ReportMessage key={reported.id} game={game} message={reported} />}
      {!suspended() && !muted() && (
        <Form
          inline
          clears
          look="plain"
          submit={t("Send")}
          run={(values, idempotencyKey) =>
            api().post("/v1/games/{id}/messages", { path, body: { text: values.text("message") }, idempotencyKey })
          }
        >
          <Field label={t("Your message")} name="message" required maxLength={2000} autocomplete="off" />
        </Form>
      )}
    </Collapsible>
  );
}

function ReportMessage({ game, message }: { game: Game; message: Message }) {
  const path = { id: game.id, message: message.id };
  return (
    <div class="stack" role="group" aria-label={t("Report")}>
      <blockquote class="reported">
        <p class="text">{message.text}</p>
      </blockquote>
      <ReportForm
        hint={t("The directors see this one message, and nothing else of the chat.")}
        send={(options) => api().post("/v1/games/{id}/messages/{message}/report", { path, ...options })}
      />
    </div>
  );
}
