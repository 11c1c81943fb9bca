import { signal } from "@preact/signals";

/** The page's address. */
export const here = signal(new URL(location.href));

/** The first parts of the paths that are this client's. Any other link is the browser's to follow. */
const firsts = "games|new|watch|players|leaderboards|tournaments|rules|settings|director|login|register|device|about|privacy|announcements";
const own = new RegExp(`^/($|(${firsts})(/|$))`);

let restoring: ResizeObserver | undefined;

export function go(address: string, { replace = false } = {}): void {
  const same = new URL(address, location.href).href === location.href;
  if (!replace) history.replaceState(scrollY, "");
  restoring?.disconnect();
  history[replace || same ? "replaceState" : "pushState"](null, "", address);
  here.value = new URL(location.href);
  if (!replace) scrollTo(0, 0);
}

export const query = (name: string): string => here.value.searchParams.get(name) ?? "";

/** Sets a parameter, or with an empty value drops it, and adds no step for the back button. */
export function setQuery(name: string, value: string): void {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  go(url.href, { replace: true });
}

addEventListener("popstate", ({ state: top }: { state: unknown }) => {
  here.value = new URL(location.href);
  restoring?.disconnect();
  if (typeof top !== "number") return;
  // The browser scrolls back at once, when the page is not read yet and so too short.
  const observer = new ResizeObserver(() => scrollTo(0, top));
  restoring = observer;
  observer.observe(document.getElementById("app")!);
  for (const type of ["pointerdown", "wheel", "keydown"]) {
    addEventListener(type, () => observer.disconnect(), { once: true, passive: true });
  }
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const plain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented);
  if (plain && link?.origin === location.origin && !link.hash && !link.download && own.test(link.pathname)) {
    event.preventDefault();
    go(link.href);
  }
});
