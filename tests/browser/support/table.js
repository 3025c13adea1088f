const READY_TIMEOUT_MS = 60_000;

/** An init script. It also runs in a new tab's blank page, which has no storage. */
export function turnCanvasOff() {
  if (location.protocol !== "about:") localStorage.setItem("core.noCanvas", "true");
}

/** Waits for `game.ready`, and fails at once if the page's start-up throws. */
export async function waitForGame(page) {
  let onError;
  const failure = new Promise((resolve, reject) => page.on("pageerror", (onError = reject)));
  const ready = page.waitForFunction(() => globalThis.game?.ready === true, null, {
    timeout: READY_TIMEOUT_MS,
  });
  await Promise.race([ready, failure]).finally(() => page.off("pageerror", onError));
}

/** Foundry starts with its sidebar collapsed. Most tests are of a user who keeps it open. */
const expandSidebar = (page) => page.evaluate(() => ui.sidebar.expand());

/**
 * The browser windows of one test, and everything that went wrong in them.
 * A host is `{ url, enter(page, userName) }`: the stand-in, or a server reached through its join page.
 */
export class Table {
  #browser;
  #host;
  #contextOptions;
  #contexts = [];
  #problems = [];
  #expected = [];

  constructor(browser, host, contextOptions = {}) {
    this.#browser = browser;
    this.#host = host;
    this.#contextOptions = contextOptions;
  }

  /** Opens a browser of the user's own, and resolves its page once the game is ready. */
  async join(userName, { noCanvas = false, ...contextOptions } = {}) {
    const context = await this.#browser.newContext({ ...this.#contextOptions, ...contextOptions });
    this.#contexts.push(context);
    this.#watch(context, userName);
    if (noCanvas) await context.addInitScript(turnCanvasOff);
    const page = await context.newPage();
    await this.#host.enter(page, userName);
    await expandSidebar(page);
    return page;
  }

  /** A second tab of the same user. */
  async openTab(page) {
    const tab = await page.context().newPage();
    await Promise.all([tab.goto(page.url()), waitForGame(tab)]);
    await expandSidebar(tab);
    return tab;
  }

  async reload(page, { collapsed = false } = {}) {
    await page.reload();
    await waitForGame(page);
    if (!collapsed) await expandSidebar(page);
  }

  async leave(page) {
    await page.context().close();
  }

  /** Declares an error that the test causes on purpose. The test fails if it does not come. */
  expectError(pattern) {
    this.#expected.push(pattern);
  }

  get problems() {
    const unexpected = this.#problems.filter((text) => !this.#expected.some((pattern) => pattern.test(text)));
    const missing = this.#expected.filter((pattern) => !this.#problems.some((text) => pattern.test(text)));
    return [...unexpected, ...missing.map((pattern) => `No error matched ${pattern}`)];
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
  }

  #watch(context, userName) {
    const report = (text) => this.#problems.push(`${userName}: ${text}`);
    const { origin } = new URL(this.#host.url);
    context.on("weberror", (event) => report(`page error: ${event.error().stack ?? event.error()}`));
    context.on("console", (message) => {
      const isDeprecation = message.type() === "warning" && /deprecated since/i.test(message.text());
      if (message.type() === "error" || isDeprecation) report(`console error: ${message.text()}`);
    });
    context.on("request", (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith("http") && url.origin !== origin) report(`request to another host: ${url}`);
    });
    context.on("response", (response) => {
      if (response.status() >= 400) report(`status ${response.status()}: ${response.url()}`);
    });
    context.on("requestfailed", (request) => {
      // The browser itself abandons requests when a page closes or an image is replaced.
      const { errorText } = request.failure();
      if (errorText !== "net::ERR_ABORTED") report(`${errorText}: ${request.url()}`);
    });
  }
}
