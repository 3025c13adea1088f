import { FighterSheet } from "./fighter-sheet";

const TABS = ["action", "investigation", "belongings", "background", "effects"];

export class InvestigatorSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = { position: { width: 880, height: 680 } };

  static override TABS = {
    primary: {
      tabs: TABS.map((id) => ({ id, label: `CASEFILE.Sheet.Tab.${id}` })),
      initial: "action",
    },
  };
}

export class CreatureSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = { position: { width: 600, height: 680 } };
}
