const paths = {
  games: "M4 4h16v16H4zM4 12h16M12 4v16",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.500 3.500 5M17 6h3c0 3-1 4.500-3.500 5M12 14v6M8 20h8",
  players:
    "M9 11a3.500 3.500 0 1 0 0-7 3.500 3.500 0 0 0 0 7M2.500 20c0-8 13-8 13 0" +
    "M16 4.300a3.500 3.500 0 0 1 0 6.400M18 14.500c2.200.8 3.500 2.700 3.500 5.500",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 10a3 3 0 1 0 0-6 3 3 0 0 0 0 6M8 20a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  plus: "M12 5v14M5 12h14",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  up: "M5 15l7-8 7 8",
  down: "M5 9l7 8 7-8",
  flip: "M8 20V4L4 8M16 4v16l4-4",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

/** A button with an icon. When idle it does nothing but is not disabled, since a disabled button would lose the focus. */
export function IconButton({ name, label, idle, onClick }: { name: IconName; label: string; idle?: boolean; onClick: () => void }) {
  return (
    <button type="button" class="round" aria-label={label} title={label} aria-disabled={idle} onClick={() => idle || onClick()}>
      <Icon name={name} />
    </button>
  );
}
