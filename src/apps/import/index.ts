import { t } from "../../foundry/text";
import type { ImportOptions, ImportResult } from "./create";
import type { Source } from "./sources";

const BUTTON_CLASS = "casefile-import-button";

export async function openImport(): Promise<void> {
  const { ImportWindow } = await import("./import-window");
  await ImportWindow.open();
}

/** Creates actors from stat blocks or exported INVESTIGATOR actors, with no window. */
export async function importActors(
  source: Source | Source[],
  options?: ImportOptions,
): Promise<ImportResult> {
  const { importSources } = await import("./create");
  return importSources([source].flat(), options);
}

export function registerImport(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (!game.user.can("ACTOR_CREATE") || element.querySelector(`.${BUTTON_CLASS}`)) return;
    const button = element.ownerDocument.createElement("button");
    button.type = "button";
    button.className = BUTTON_CLASS;
    button.innerHTML = '<i class="fa-solid fa-file-import" aria-hidden="true"></i>';
    button.append(t("CASEFILE.Import.Open"));
    button.addEventListener("click", () => void openImport());
    element.querySelector(".header-actions")?.append(button);
  });
}
