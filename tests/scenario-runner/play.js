/** Plays one scenario on the stand-in, and lists every way in which the world differs from what it expects. */
import { isDeepStrictEqual } from "node:util";
import { byKind } from "../support/actor-data.js";
import { openTable, snapshot } from "../support/table.js";
import { formatFaults } from "./format.js";
import { ScenarioError, stepsFor } from "./steps.js";

const WOUNDS = ["staggered", "hurt", "seriouslyWounded", "dead"];

function observe(table, name, field, expected) {
  const status = table.status(name);
  const { system, itemTypes } = table.actor(name);
  switch (field) {
    case "stability":
      return system.stability.value;
    case "alertness":
    case "stealth":
    case "stabilityLoss":
      return system[field] ?? 0;
    case "halves":
      return (
        Object.keys(system.halves)
          .filter((kind) => system.halves[kind])
          .join() || null
      );
    case "weapons": {
      const held = (weapon) =>
        itemTypes.weapon.findLast((item) => item.name.toLowerCase() === weapon.toLowerCase());
      const damage = (weapon) =>
        held(weapon)?.system.damage ?? (weapon.toLowerCase() === "unarmed" ? -2 : null);
      return Object.fromEntries(Object.keys(expected).map((weapon) => [weapon, damage(weapon)]));
    }
    default:
      return status[field] ?? status.pools[field] ?? 0;
  }
}

function checkWorld(table, step, check) {
  for (const [name, fields] of Object.entries(step.expect ?? {})) {
    if (!table.uuids[name]) throw new ScenarioError(`there is no actor "${name}"`);
    for (const [field, value] of Object.entries(fields)) {
      const expected = field === "armor" ? byKind(value) : value;
      check(`${name}.${field}`, observe(table, name, field, expected), expected);
    }
  }
  for (const name of Object.keys(table.uuids)) {
    const { condition } = table.status(name);
    const icons = WOUNDS.filter((wound) => table.actor(name).statuses.has(wound));
    check(`${name}'s wound icons`, icons, condition === "unharmed" ? [] : [condition]);
  }
}

export async function playScenario(scenario, { folder = ".", generation = 13 } = {}) {
  const faults = formatFaults(scenario);
  if (faults.length) return faults;

  const table = await openTable({ generation, settings: scenario.settings, actors: scenario.actors });
  let where = "";
  const check = (what, actual, expected) => {
    // Through JSON, so that 0 and -0 are alike.
    const [is, ought] = [actual, expected].map((value) => JSON.stringify(value ?? null));
    if (!isDeepStrictEqual(JSON.parse(is), JSON.parse(ought)))
      faults.push(`${where}: ${what} is ${is}, not ${ought}`);
  };
  const steps = stepsFor(table, folder, check);
  const everything = () => table.gm.game.actors.map(snapshot);

  try {
    for (const [index, step] of scenario.steps.entries()) {
      where = `step ${index + 1} (${step.do})`;
      const before = step.refused && everything();
      const { status, reason } = await steps[step.do](step);
      if (status !== (step.refused ? "refused" : "done")) {
        faults.push(`${where}: ${step.refused ? "was not refused" : `was ${status}: ${reason ?? ""}`}`);
      } else if (before && !isDeepStrictEqual(everything(), before)) {
        faults.push(`${where}: was refused, but changed something`);
      }
      checkWorld(table, step, check);
    }
  } catch (error) {
    faults.push(`${where}: ${error instanceof ScenarioError ? error.message : error.stack}`);
  }
  const { errors, refusals } = table.world;
  return [
    ...faults,
    ...errors.map((error) => `a client threw: ${error.stack}`),
    ...refusals.map((each) => `the server refused a write: ${JSON.stringify(each)}`),
  ];
}
