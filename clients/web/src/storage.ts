// A browser may forbid storage, or have none left. The page then works on, and forgets.

export function recall(key: string): string {
  try {
    return localStorage.getItem(`turnpost.${key}`) ?? "";
  } catch {
    return "";
  }
}

/** An empty value is forgotten. */
export function remember(key: string, value: string): void {
  try {
    if (value) localStorage.setItem(`turnpost.${key}`, value);
    else localStorage.removeItem(`turnpost.${key}`);
  } catch {
    // as above
  }
}
