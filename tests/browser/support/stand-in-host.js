import { waitForGame } from "./table.js";

/** Seats users at a running stand-in, without its join page. */
export function standInHost(standIn) {
  return {
    url: standIn.url,
    async enter(page, userName) {
      await Promise.all([page.goto(standIn.gameUrl(userName)), waitForGame(page)]);
    },
  };
}
