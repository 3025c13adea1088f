import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export async function expectAccessible(page, selector, what = selector) {
  const axe = new AxeBuilder({ page }).setLegacyMode().include(selector);
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    what,
  ).toEqual([]);
}

/** Makes every text of the system's 40% longer, as a translation might be. */
export function lengthenTexts(page) {
  return page.evaluate(() => {
    const lengthen = (texts) => {
      for (const [key, text] of Object.entries(texts)) {
        if (typeof text === "string") texts[key] = text.padEnd(Math.ceil(text.length * 1.4), " wwmm");
        else lengthen(text);
      }
    };
    lengthen(game.i18n.translations.CASEFILE);
  });
}

/** Nothing is cut off sideways, or sticks out of the element. */
export async function expectNoOverflow(locator, what) {
  const spilt = await locator.evaluateAll((roots) =>
    roots.flatMap((root) => {
      const { right } = root.getBoundingClientRect();
      const spills = (element) =>
        element.getBoundingClientRect().right > right + 1 ||
        (element.matches("button") &&
          (element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1));
      return [...root.querySelectorAll("*")].filter(spills).map(({ outerHTML }) => outerHTML.slice(0, 120));
    }),
  );
  expect(spilt, what).toEqual([]);
}
