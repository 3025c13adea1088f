import * as v from "valibot";
import { useAmmo } from "../aim";
import { damageModifier, dealDamage } from "../damage";
import { isFaced, suffer } from "../facing";
import type { Fighter } from "../fighter";
import { refuse } from "../refusal";
import { term, total } from "../sum";
import type { Table } from "../table";
import { makeTest, requireFit } from "../testing";
import { armorKind, usualBand } from "../weapons";
import { canFight, conditionOf } from "../wounds";
import { id, ids, modifier, play, spend } from "./play";

const BASE_DIFFICULTY = 3;

/** The tracker knows who the foes are. Only the GM, or a table with no tracker, may say otherwise. */
function foesOf(table: Table, runner: Fighter, named: string[] | undefined): Fighter[] {
  const around = table.context.fightAround(runner.id);
  const others =
    named && (table.context.byGM || !around.length)
      ? named.map((each) => table.fighter(each))
      : around.flatMap((each) => table.lookFor(each) ?? []).filter(({ side }) => side !== runner.side);
  return others.filter((foe) => foe !== runner && canFight(foe) && !foe.fled);
}

/** The foe with the highest damage hits once. */
function partingBlow(table: Table, runner: Fighter, foes: Fighter[]): void {
  const blows = foes.flatMap((foe) =>
    foe.weapons
      .filter((weapon) => weapon.ammo !== 0 && weapon.bands[usualBand(weapon)])
      .map((weapon) => ({ foe, weapon, damage: damageModifier(foe, weapon, usualBand(weapon)) })),
  );
  const { foe, weapon, damage } = blows.reduce((best, blow) =>
    total(blow.damage) > total(best.damage) ? blow : best,
  );
  useAmmo(weapon);
  table.say("partingBlow", { who: foe.id, whom: runner.id, values: { weapon: weapon.name } });
  const shot = { damage, against: armorKind(weapon), oneGun: false };
  if (isFaced(foe, runner, table.settings)) suffer(table, runner, shot, conditionOf(runner));
  else dealDamage(table, runner, shot);
}

/** Athletics at 3 + the number of foes. Pass or fail, the runner is out of the fight. */
export const flee = play(
  { actor: id, foes: v.optional(ids), spend, modifier },
  ["test", "damage"],
  (intent, table) => {
    const runner = table.actor(intent.actor);
    requireFit(runner);
    const foes = foesOf(table, runner, intent.foes);
    if (!foes.length) refuse("noFoes", { name: runner.name });

    table.title = { key: "flee", who: runner.id };
    const difficulty = [term("base", BASE_DIFFICULTY), term("foes", foes.length)];
    if (!makeTest(table, runner, { ...intent, ability: "athletics", difficulty }))
      partingBlow(table, runner, foes);
    table.say("fled", { who: runner.id });
    // With no tracker there is no fight to be out of, and nothing that would end it.
    runner.fled = runner.round > 0;
  },
);
