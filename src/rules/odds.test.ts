import { describe, expect, it } from "vitest";
import { creature, investigator, Scene, type Sketch, weapon } from "./scene.fixture";
import { type Odds, oddsOf } from "./odds";
import { type Intent, resolve } from "./resolve";

function odds(scene: Scene, intent: Intent, mayKnow = true): Odds | undefined {
  return oddsOf(
    (test) => resolve(intent, scene.context({ test, damage: 1 })),
    () => mayKnow,
  );
}

const duel = (thug: Sketch = {}, ann: Sketch = { general: { firearms: 6 } }, playerFacing = false): Scene =>
  new Scene([investigator("ann", { weapons: [weapon("pistol")], ...ann }), creature("thug", thug)], {
    playerFacing,
  });
const shoot = { kind: "attack", actor: "ann", target: "thug", weapon: "pistol" } as const;

describe("the odds", () => {
  it("are exact for each spend", () => {
    const scene = duel({ statedHitThreshold: 7 });
    const chances = [0, 1, 3, 6].map((spend) => odds(scene, { ...shoot, spend })?.chance);
    expect(chances).toEqual([0, 1 / 6, 3 / 6, 1]);
  });

  it("count a mishap as a failure, even where a 1 would hit", () => {
    expect(odds(duel(), { ...shoot, oneGun: true })?.chance).toBe(1);
    expect(odds(duel({}, {}), { ...shoot, oneGun: true })?.chance).toBe(5 / 6);
  });

  it("are absent where there is no roll", () => {
    expect(odds(duel({ unconscious: true }), shoot)).toBeUndefined();
  });

  it.each<Sketch>([{}, { statedHitThreshold: 6 }, { hitThresholdBonus: 2 }, { general: { athletics: 8 } }])(
    "assume Hit Threshold 3 for a creature whose numbers are hidden, and still count its cover: %j",
    (thug) => {
      expect(odds(duel({ ...thug, cover: "full" }), shoot, false)).toEqual({
        chance: 3 / 6,
        assumed: { label: "hitThreshold", value: 3 },
      });
    },
  );

  it("do not tell whether a creature caught in the open is athletic", () => {
    const running = { ...shoot, oneGun: true, moving: true };
    const scene = duel({ general: { athletics: 8 } });
    expect([odds(scene, running)?.chance, odds(scene, running, false)?.chance]).toEqual([5 / 6, 1]);
  });

  it("assume 4 for a hidden Difficulty, and still count the tester's own penalties", () => {
    const scene = duel({ general: { scuffling: 12 } }, { staggered: true }, true);
    scene.play({ kind: "attack", actor: "thug", target: "ann", weapon: "unarmed" });
    const answer = { kind: "healthTest", ...scene.answering("ann", "attack") } as const;
    expect(odds(scene, answer, false)).toEqual({ chance: 2 / 6, assumed: { label: "base", value: 4 } });
    expect(odds(scene, answer)).toEqual({ chance: 0, assumed: undefined });
  });

  it("differ between the modes: Hit Threshold 3 is hit 4 times in 6, or 2 in 6 when player-facing", () => {
    const blow = { kind: "attack", actor: "thug", target: "ann", weapon: "unarmed" } as const;
    expect(odds(duel(), blow)?.chance).toBe(4 / 6);
    const scene = duel({}, {}, true);
    scene.play(blow);
    const dodged = odds(scene, { kind: "healthTest", ...scene.answering("ann", "attack") });
    expect(dodged?.chance).toBe(4 / 6);
  });
});
