import { announceFights } from "../../actions/fight";
import { CasefileCombat } from "../../documents/combat";
import { CasefileCombatant } from "../../documents/combatant";

export function registerCombat(): void {
  CONFIG.Combat.documentClass = CasefileCombat;
  CONFIG.Combatant.documentClass = CasefileCombatant;
  announceFights();
}
