import "../styles/index.css";
import { indexCards } from "./actions/cards";
import { startSettler } from "./actions/settler";
import { mirrorEveryStatus, warnOfLaterFormat } from "./actions/upkeep";
import { api } from "./api";
import { registerHotbar } from "./apps/hotbar";
import { registerImport } from "./apps/import";
import { registerMap } from "./apps/map/register";
import { registerParty } from "./apps/party";
import { onSettingChange } from "./apps/setting-changes";
import { registerSheets } from "./apps/sheets/register";
import { registerTestLinks } from "./apps/test-links";
import { registerCombat } from "./apps/tracker/register";
import { registerChat } from "./chat/register";
import { welcomeOnce } from "./chat/welcome-card";
import { registerDocuments } from "./documents/register";
import { registerSettings } from "./foundry/settings";

Hooks.once("init", () => {
  game.gumshoe = api;
  registerSettings(onSettingChange);
  registerDocuments();
  indexCards();
  registerChat();
  registerCombat();
  registerMap();
  registerSheets();
  registerHotbar();
  registerParty();
  registerTestLinks();
  registerImport();
});

Hooks.once("ready", () => {
  warnOfLaterFormat();
  startSettler();
  void mirrorEveryStatus();
  void welcomeOnce();
});
