import { attempt } from "../actions/trial";
import { refusalText } from "../foundry/names";
import { number, t } from "../foundry/text";
import { type Odds, oddsOf } from "../rules/odds";
import { Refusal } from "../rules/refusal";
import { type Intent, resolve } from "../rules/resolve";
import { STABILITY_AT } from "../rules/stability";
import type { Context, Dice, Outcome, Payment } from "../rules/table";
import { conditionAt } from "../rules/wounds";
import type { Button } from "./buttons";
import { liveViewer } from "./viewer";
import { testAhead } from "./wording";

const MOST_CHOICES = 8;
const HIGHEST_SPEND = 30;

/** Against a hidden number no spend is certain, so a few more are offered than the assumption calls for. */
const BEYOND_ASSUMED = 4;

export interface Spending {
  intent(spend: number): Intent;
  run(intent: Intent): Promise<unknown>;
  /** For an action that leaves no choice of spend. */
  label: string;
  /** For an action that rolls nothing: what a spend achieves. Choices end where it stops changing. */
  effect?(outcome: Outcome): string;
}

export interface SpendChoices {
  choices: Button[];
  /** The test ahead, with its working. */
  working?: string;
  assumption?: string;
  refusal?: string;
}

interface Option {
  spend: number;
  outcome: Outcome;
  odds?: Odds;
}

/** The state that a spend would itself put its fighter in, if it is a worse one. */
function wound({ key, left }: Payment, spend: number): string | undefined {
  if (key === "health") {
    const condition = conditionAt(left, false);
    return condition === conditionAt(left + spend, false) ? undefined : t(`CASEFILE.Condition.${condition}`);
  }
  const crossed = (["mentallyIll", "shaken"] as const).find(
    (mind) => left <= STABILITY_AT[mind] && left + spend > STABILITY_AT[mind],
  );
  return key === "stability" && crossed ? t(`CASEFILE.Mind.${crossed}`) : undefined;
}

/** Every spend that the rules allow and that is worth more than the one before it. */
function optionsFor(
  spending: Spending,
  world: (dice?: Dice) => Context,
): { options: Option[]; refusal?: Refusal } {
  const options: Option[] = [];
  let refusal: Refusal | undefined;
  let spare = BEYOND_ASSUMED;
  for (let spend = 0; spend <= HIGHEST_SPEND && options.length < MOST_CHOICES; spend++) {
    const intent = spending.intent(spend);
    const outcome = attempt(() => resolve(intent, world()));
    if (outcome instanceof Refusal) {
      // First aid refuses a spend of nothing, and stabilising a spend of 1, so a higher one may yet do.
      if (!refusal || refusal.reason === "spendSomething") refusal = outcome;
      if (options.length || spend >= 2) break;
      continue;
    }
    const odds = oddsOf((test) => resolve(intent, world({ test, damage: 1 })), liveViewer.mayKnow);
    const last = options.at(-1);
    if (last && odds && odds.chance === last.odds?.chance) {
      if (odds.chance === 0) continue;
      if (!odds.assumed || spare-- === 0) break;
    }
    if (
      last &&
      !odds &&
      (!outcome.payment || spending.effect?.(outcome) === (spending.effect?.(last.outcome) ?? null))
    )
      break;
    options.push({ spend, outcome, odds });
  }
  return { options, refusal: options.length ? undefined : refusal };
}

/** One button for each spend, with its exact chance and what it would leave: "75%, Health 6". */
export function spendChoices(spending: Spending, world: (dice?: Dice) => Context): SpendChoices {
  const { options, refusal } = optionsFor(spending, world);
  const [first] = options;
  const choices = options.map(({ spend, outcome, odds }) => {
    const { payment } = outcome;
    const gain = odds
      ? t("CASEFILE.Odds.Chance", { percent: Math.round(odds.chance * 100) })
      : spending.effect?.(outcome);
    const left = payment && `${payment.name} ${number(payment.left)}`;
    return {
      label:
        options.length === 1 && !spend && !odds
          ? spending.label
          : t("CASEFILE.Odds.Spend", { points: spend }),
      detail: [gain, left].filter(Boolean).join(", "),
      warning: payment && wound(payment, spend),
      run: () => spending.run(spending.intent(spend)),
    };
  });
  const assumed = first?.odds?.assumed;
  return {
    choices,
    working: first && testAhead(first.outcome.lines, liveViewer),
    assumption:
      assumed &&
      t(assumed.label === "base" ? "CASEFILE.Odds.AssumedDifficulty" : "CASEFILE.Odds.AssumedThreshold", {
        value: assumed.value,
      }),
    refusal: refusal && refusalText(refusal),
  };
}
