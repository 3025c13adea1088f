import * as v from "valibot";
import { ask } from "./plays/ask";
import { askedTest, help } from "./plays/asked-test";
import { attack, chooseTarget, chooseVictim } from "./plays/attack";
import { consciousness, wake } from "./plays/consciousness";
import { contest, contestTurn } from "./plays/contest";
import { recover, refresh, rest } from "./plays/downtime";
import { endFight, startFight } from "./plays/fight";
import { flee } from "./plays/flee";
import { bleed, hazard } from "./plays/harm";
import { chooseArmor, healthTest } from "./plays/health-test";
import { flipDifficulty, modify, withdraw } from "./plays/interventions";
import { investigativeSpend, refund } from "./plays/investigate";
import type { Play } from "./plays/play";
import { stabilityTest, test } from "./plays/tests";
import { firstAid, shrink } from "./plays/treatment";
import { undo } from "./plays/undo";
import { chooseFire, wrestle } from "./plays/wrestle";
import { refuse } from "./refusal";
import { type Context, type DieName, type Outcome, Table } from "./table";

/** These names and each play's fields are stored on cards, so they are part of the saved format. */
const PLAYS = {
  attack,
  chooseTarget,
  chooseVictim,
  healthTest,
  chooseArmor,
  flipDifficulty,
  consciousness,
  wrestle,
  contest,
  contestTurn,
  chooseFire,
  flee,
  test,
  stabilityTest,
  ask,
  askedTest,
  help,
  spend: investigativeSpend,
  refund,
  firstAid,
  shrink,
  wake,
  bleed,
  hazard,
  rest,
  recover,
  refresh,
  startFight,
  endFight,
  modify,
  withdraw,
  undo,
};

export type Kind = keyof typeof PLAYS;
export type Fields<K extends Kind> = v.InferInput<(typeof PLAYS)[K]["schema"]>;

/** What someone wants to do. It holds choices only, and no number that the rules can work out. */
export type Intent<K extends Kind = Kind> = { [Each in K]: { kind: Each } & Fields<Each> }[K];

const PLAY_BY_KIND = new Map<unknown, Play>(Object.entries(PLAYS));

const face = v.optional(v.picklist([1, 2, 3, 4, 5, 6]));
const diceSchema = v.strictObject({ test: face, damage: face });

/** An intent may come from any client, so nothing about its shape is taken on trust. */
function read(intent: unknown): { play: Play; fields: unknown } {
  if (!v.is(v.looseObject({ kind: v.string() }), intent)) return refuse("malformed", { field: "kind" });
  const { kind, ...rest } = intent;
  const play = PLAY_BY_KIND.get(kind) ?? refuse("malformed", { field: "kind" });
  const parsed = v.safeParse(play.schema, rest);
  if (parsed.success) return { play, fields: parsed.output };
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue) ?? "";
  if (issue.expected === "never") return refuse("unknownField", { field });
  return refuse(issue.input === undefined ? "missingField" : "malformed", { field });
}

export function diceFor(intent: unknown, context: Context): DieName[] {
  const { play, fields } = read(intent);
  return play.dice(fields, new Table(context));
}

/** Plays a request out. It changes nothing itself, and throws a `Refusal` where the rules say no. */
export function resolve(intent: unknown, context: Context): Outcome {
  const { play, fields } = read(intent);
  if (!v.is(diceSchema, context.dice)) refuse("badDie");
  const table = new Table(context);
  play.resolve(fields, table);
  return table.finish();
}
