import { effect, signal } from "@preact/signals";
import { recall, remember } from "./storage";

/** `light`, `dark`, or empty to follow the device. */
export const theme = signal(recall("theme"));

effect(() => {
  document.documentElement.dataset.theme = theme.value;
  remember("theme", theme.value);
});
