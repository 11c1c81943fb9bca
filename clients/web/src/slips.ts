// One press does one thing. A button that has just appeared under a finger, or got the focus under a held key, is not pressed by it.

/** How soon and how near a second click must come to be a slip, in milliseconds and pixels. */
const [soon, near] = [400, 20];

export function ignoreSlips(): void {
  let last: { control: Element; event: MouseEvent } | undefined;
  addEventListener("click", (event) => {
    const control = event.target instanceof Element && event.target.closest("a, button");
    if (!control || !event.detail) return;
    const again = last && event.timeStamp - last.event.timeStamp < soon && Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < near;
    // The places of a board stand still, and are close together.
    if (again && control !== last?.control && !control.closest(".board")) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else last = { control, event };
  }, { capture: true });

  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  }, { capture: true });
}
