/** A link ends before the punctuation that follows it in a sentence. Brackets in it come in pairs. */
const link = /\b((?:https?:\/\/|mailto:)(?:[^\s<>"()]|\([^\s<>"()]*\))*(?:[^\s<>"().,;:!?'’”»«\]]|\([^\s<>"()]*\)))/i;

/** Shows plain text in paragraphs, with its web and mail addresses as links. A link's words are always its own address. */
export function Paragraphs({ text }: { text: string }) {
  return (
    <div class="stack">
      {text.split("\n\n").map((paragraph) => (
        <p class="text">
          {paragraph.split(link).map((part, index) =>
            index % 2 ? (
              <a href={part} rel="nofollow ugc">
                {part.replace(/^mailto:/i, "")}
              </a>
            ) : (
              part
            ),
          )}
        </p>
      ))}
    </div>
  );
}
