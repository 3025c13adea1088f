import { BuiltApplicationMixin } from "../api/built-application.js";
import { h, icon } from "../dom.js";
import { currentTheme, setTheme } from "../theme.js";
import { AbstractSidebarTab } from "./sidebar.js";

export class Settings extends BuiltApplicationMixin(AbstractSidebarTab) {
  static tabName = "settings";

  _build() {
    const button = (iconName, label, onclick) =>
      h("button", { type: "button", onclick }, icon(`fa-solid ${iconName}`), label);
    return [
      h(
        "section",
        { class: "info" },
        h("h2", {}, game.system.title),
        h("p", {}, `Version ${game.system.version}, on a stand-in for Foundry V${game.release.generation}.`),
      ),
      h(
        "section",
        { class: "settings flexcol" },
        button("fa-gears", "Configure Settings", () => game.settings.sheet.render({ force: true })),
        button("fa-circle-half-stroke", "Switch Theme", () =>
          setTheme(currentTheme() === "dark" ? "light" : "dark"),
        ),
        button("fa-door-closed", "Log Out", () => location.assign(foundry.utils.getRoute("join"))),
      ),
    ];
  }
}
