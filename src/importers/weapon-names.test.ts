import { expect, it } from "vitest";
import { knownWeapon } from "./weapon-names";

it.each([
  ["Desert Eagle", "pistol"],
  ["Smith & Wesson Model 10", "pistol"],
  ["MAC-10", "pistol"],
  ["Browning Hi-Power", "pistol"],
  ["Mauser rifle", "rifle"],
  ["AR-15", "rifle"],
  [".30-06", "rifle"],
  ["Thompson submachine gun", "rifle"],
  ["sawn-off", "shotgun"],
  ["Old Bess (shotgun)", "shotgun"],
  ["spear gun", "missile"],
  ["rifle butt", "held"],
  ["Épée", "held"],
  ["cat-o'-nine-tails", "held"],
  ["iron claw", "natural"],
  ["Old Bess", undefined],
])("takes %s for %s", (name, sort) => {
  expect(knownWeapon(name)?.sort).toBe(sort);
});
