/** What someone at the table does next, judging by what their own tab shows. */

const TESTED = ["athletics", "scuffling", "firearms", "health"];

function answerTo({ kind }, { random, everyone }) {
  const given = {
    armor: { useArmor: random.chance(0.6) },
    fire: { fire: random.chance(0.7) },
    contest: { spend: 0 },
    victim: { victim: random.pick(everyone) },
    target: { target: random.pick(everyone) },
  };
  return given[kind] ?? { spend: random.between(0, 2) };
}

function fighting({ random, tab, actor, foes, everyone }) {
  const target = random.pick(random.chance(0.9) ? foes : everyone);
  const { weapons } = tab.fromUuidSync(actor).fighter;
  const weapon = random.chance(0.85) ? weapons[0] : random.pick(weapons);
  const spend = () => (random.chance(0.7) ? 0 : random.between(1, 4));
  const range = weapon.firearm ? random.pick(["pointBlank", "close", "close", "near"]) : "pointBlank";
  const attack = ["attack", { actor, target, weapon: weapon.id, range, spend: spend() }];
  return random.pick([
    ...Array(6).fill(attack),
    ["attack", { ...attack[1], target: null }],
    ["wrestle", { actor, target, spend: 3 }],
    ["wrestle", { actor, target, spend: 2 }],
    ["test", { actor, ability: random.pick(TESTED), spend: spend() }],
    ["test", { actor, ability: "scuffling", spend: 1 }],
    ["firstAid", { actor, target: actor, spend: 1 }],
  ]);
}

function gamemastering({ random, tab, investigators, everyone }) {
  const settled = tab.game.messages.filter(({ system }) => system.status === "done");
  return random.pick([
    ["undo", {}],
    ["undo", { card: random.pick(settled)?.id }],
    ["undo", { card: settled.at(-1)?.id }],
    ["ask", { actors: investigators, loss: 3 }],
    [
      "ask",
      { actors: investigators, ability: "scuffling", teamwork: random.pick(["piggyback", "cooperate"]) },
    ],
    ["hazard", { actors: [random.pick(everyone), random.pick(everyone)], damage: 1, rolled: true }],
  ]);
}

/** A command's name and its options. */
export function chooseMove(tab, { investigators, creatures }, random) {
  const everyone = [...investigators, ...creatures];
  const { isGM } = tab.game.user;
  const mine = everyone.filter((uuid) => tab.fromUuidSync(uuid).isOwner);
  const owed = mine.flatMap((actor) =>
    tab
      .fromUuidSync(actor)
      .system.prompts.filter(({ kind }) => isGM || kind !== "victim")
      .map((prompt) => ({ actor, prompt })),
  );
  if (owed.length && random.chance(isGM ? 0.6 : 0.85)) {
    const { actor, prompt } = random.pick(owed);
    return ["answer", { actor, prompt: prompt.id, ...answerTo(prompt, { random, everyone }) }];
  }
  if (isGM && random.chance(0.3)) return gamemastering({ random, tab, investigators, everyone });
  const actor = random.pick(isGM ? creatures : mine);
  if (!tab.game.users.activeGM && random.chance(0.5)) {
    return ["test", { actor, ability: random.pick(["scuffling", "health"]), spend: random.between(1, 3) }];
  }
  return fighting({ random, tab, actor, everyone, foes: isGM ? investigators : creatures });
}
