import { type Remark, remark } from "./draft";

export const MAX_MEGABYTES = 5;
export const MAX_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_ACTORS = 500;

/** Far above any real character, and low enough for a sheet to open. */
export const MAX_ITEMS = 500;

export const TOO_LARGE: Remark = remark("CASEFILE.Import.Refused.TooLarge", { limit: MAX_MEGABYTES });
export const TOO_MANY: Remark = remark("CASEFILE.Import.Refused.TooMany", { limit: MAX_ACTORS });
export const TOO_MANY_ITEMS: Remark = remark("CASEFILE.Import.Refused.TooManyItems", { limit: MAX_ITEMS });
