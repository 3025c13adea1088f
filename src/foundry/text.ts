import type { Values } from "../rules/refusal";

/** Plain text, never markup: whoever shows it must escape it. */
export function t(key: string, values: Values = {}): string {
  // Filled here and in one pass, so that a name such as "$&" or "{health}" comes out as typed.
  return game.i18n
    .localize(key)
    .replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** With a true minus sign. */
export function number(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? number(value) : `+${value}`;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });
}

export function list(names: string[]): string {
  return game.i18n.getListFormatter().format(names);
}

/** Shows plain text. Notifications take HTML, and the text may hold a name. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text));
}
