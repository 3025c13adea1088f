import { FORMAT } from "../foundry/system";
import { notify, t } from "../foundry/text";

interface Stored {
  system: object;
}

/** Saved by a later release, whose fields this one would drop or misread. */
export function isFromLaterRelease({ system }: Stored): boolean {
  return "format" in system && Number(system.format) > FORMAT;
}

/** For `_preUpdate` and its kin: warns, and says to stop, if any of the documents is from a later release. */
export function refusesLaterFormat(...documents: ((Stored & { name: string }) | null)[]): boolean {
  const later = documents.find((each) => each && isFromLaterRelease(each));
  if (later) notify("warn", t("CASEFILE.Refusal.laterFormat", { name: later.name }));
  return Boolean(later);
}
