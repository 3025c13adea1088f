import { expect } from "@playwright/test";
import { turnCanvasOff, waitForGame } from "./table.js";

const DOCUMENT_NAMES = [
  "Combat",
  "ChatMessage",
  "Scene",
  "Actor",
  "Item",
  "JournalEntry",
  "Macro",
  "RollTable",
  "Playlist",
  "Cards",
  "Folder",
  "User",
];
const JOIN_TIMEOUT_MS = 60_000;
const QUIET_MS = 500;
const ROLES = { player: 1, trusted: 2, assistant: 3, gm: 4 };

/** Runs in the page. Marks all that it creates, so that a run which was cut short leaves nothing foreign. */
function markCreations(documentNames) {
  const timer = setInterval(() => {
    if (!globalThis.Hooks) return;
    clearInterval(timer);
    for (const name of documentNames) {
      Hooks.on(
        `preCreate${name}`,
        (created) => void created.updateSource({ "flags.world.browserTest": true }),
      );
    }
  });
}

/** Runs in the page. */
function describeWorld(documentNames) {
  const foreign = documentNames.flatMap((name) =>
    (game.collections.get(name)?.contents ?? [])
      .filter((found) => found !== game.user && !found.flags.world?.browserTest)
      .map((found) => `${name} "${found.name ?? found.id}"`),
  );
  const packs = game.packs
    .filter((pack) => pack.metadata.packageType === "world")
    .map((pack) => `compendium "${pack.title}"`);
  return { systemId: game.system.id, isGM: game.user.isGM, foreign: [...foreign, ...packs] };
}

/** Runs in the page. Deletes what is marked, and returns the system's settings and user flags to their start. */
async function removeTestData(documentNames) {
  for (const name of documentNames) {
    const ids = game.collections
      .get(name)
      ?.filter((found) => found.flags.world?.browserTest)
      .map(({ id }) => id);
    if (ids?.length) await CONFIG[name].documentClass.deleteDocuments(ids);
  }
  for (const { namespace, key, scope, default: initial } of game.settings.settings.values()) {
    if (namespace !== game.system.id || scope === "client" || initial === undefined) continue;
    if (JSON.stringify(game.settings.get(namespace, key)) !== JSON.stringify(initial)) {
      await game.settings.set(namespace, key, initial);
    }
  }
  for (const key of Object.keys(game.user.flags[game.system.id] ?? {}))
    await game.user.unsetFlag(game.system.id, key);
  for (const [slot, id] of Object.entries(game.user.hotbar)) {
    if (!game.macros.has(id)) await game.user.assignHotbarMacro(null, Number(slot));
  }
}

/** The system answers some deletions, such as a running fight's, with a card: so clear until none comes. */
async function clearWorld(page) {
  await expect(async () => {
    await page.evaluate(removeTestData, DOCUMENT_NAMES);
    await page.waitForTimeout(QUIET_MS);
    const left = await page.evaluate(
      () => game.messages.filter(({ flags }) => flags.world?.browserTest).length,
    );
    expect(left).toBe(0);
  }, "The tests' data could not be deleted.").toPass({ timeout: JOIN_TIMEOUT_MS });
}

/**
 * A running server, reached as a person reaches it: through `/join`. The tests' "GM" is the world's own
 * Gamemaster, who makes the other users.
 */
export class JoinedHost {
  #browser;
  #options;

  constructor(browser, { url, systemId, users, gm = "Gamemaster", password = "" }) {
    this.url = url.replace(/\/(join|game)?$/, "");
    this.#browser = browser;
    this.#options = { systemId, users, gm, password };
  }

  async enter(page, userName) {
    const [name, password] = userName === "GM" ? [this.#options.gm, this.#options.password] : [userName, ""];
    await page.context().addInitScript(markCreations, DOCUMENT_NAMES);
    await page.goto(`${this.url}/join`);
    const select = page.locator('select[name="userid"]');
    await expect(select, `${this.url} shows no join form. Launch the test world first.`).toBeVisible();
    const option = select.getByRole("option", { name, exact: true });
    if ((await option.count()) === 0) {
      throw new Error(`The world has no user "${name}". Give its Gamemaster's name in FOUNDRY_GM.`);
    }
    // The server needs a moment to notice that the user's last window has closed.
    await expect(async () => {
      if (await option.isDisabled()) await page.reload();
      await expect(option).toBeEnabled({ timeout: 1000 });
    }, `"${name}" is already connected. Log out of the world first.`).toPass({ timeout: 15_000 });
    await select.selectOption({ label: name });
    await page.locator('input[name="password"]').fill(password);
    await page.locator('button[name="join"]').click();
    const refusal = page.locator(".notification.error").first();
    await Promise.race([
      page.waitForURL(/\/game$/, { timeout: JOIN_TIMEOUT_MS }),
      refusal.waitFor({ timeout: JOIN_TIMEOUT_MS }),
    ]);
    if (!page.url().endsWith("/game")) {
      throw new Error(`"${name}" could not join: ${await refusal.innerText()} Check FOUNDRY_PASSWORD.`);
    }
    await waitForGame(page);
  }

  /** Refuses any world but an empty one of this system, then makes the users. */
  async prepare() {
    await this.#asGM(async (page) => {
      const { systemId, isGM, foreign } = await page.evaluate(describeWorld, DOCUMENT_NAMES);
      if (systemId !== this.#options.systemId) {
        throw new Error(
          `The world runs ${systemId}, not ${this.#options.systemId}. Launch an empty world of this system.`,
        );
      }
      if (!isGM) throw new Error(`"${this.#options.gm}" is not a Gamemaster. Name one in FOUNDRY_GM.`);
      if (foreign.length > 0) {
        const sample =
          foreign.slice(0, 5).join(", ") + (foreign.length > 5 ? ` and ${foreign.length - 5} more` : "");
        throw new Error(
          `The world holds data that the tests did not make: ${sample}. Launch an empty world.`,
        );
      }
      await clearWorld(page);
      const others = this.#options.users.filter(({ name }) => name !== "GM");
      await page.evaluate(
        async (users) => void (await User.createDocuments(users)),
        others.map(({ name, role }) => ({ name, role: ROLES[role] })),
      );
    });
  }

  async cleanUp() {
    await this.#asGM(clearWorld);
  }

  async #asGM(work) {
    const context = await this.#browser.newContext();
    try {
      await context.addInitScript(turnCanvasOff);
      const page = await context.newPage();
      await this.enter(page, "GM");
      await work(page);
    } finally {
      await context.close();
    }
  }
}
