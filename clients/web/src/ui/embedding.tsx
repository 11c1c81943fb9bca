// What a club takes to its own site, or to a spreadsheet.
import { language, t } from "../language";
import { csvSeparator, save } from "../load";
import { api } from "../session";
import { Copyable } from "./actions";

/** Offers the HTML that shows one of the server's read-only pages in a frame. */
export function FrameCode({ path, title, width, height }: { path: string; title: string; width: number; height: number }) {
  const address = `${location.origin}${path}?language=${language()}`;
  const code = `<iframe src="${address}" title="${title}" width="${width}" height="${height}" style="border: 0; max-width: 100%"></iframe>`;
  return <Copyable label={t("HTML for your own site")} text={code} />;
}

export function saveStandings(id: string) {
  const separator = csvSeparator();
  return save(api().download("/v1/tournaments/{id}/standings.csv", { path: { id }, query: { language: language(), separator } }));
}
