// A browser may forbid storage, or have none left. The page then works on, and forgets.

/** What is unfinished is kept for the tab alone. */
type Store = "localStorage" | "sessionStorage";

export function recall(key: string, store: Store = "localStorage"): string {
  try {
    return window[store].getItem(`turnpost.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** An empty value is forgotten. */
export function remember(key: string, value: string, store: Store = "localStorage"): void {
  try {
    if (value) window[store].setItem(`turnpost.${key}`, value);
    else window[store].removeItem(`turnpost.${key}`);
  } catch {
    // as above
  }
}

export function forgetUnfinished(): void {
  try {
    sessionStorage.clear();
  } catch {
    // as above
  }
}
