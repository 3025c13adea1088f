/** What each tab in Node gets its own instance of. */
export { boot } from "../client/boot.js";
export { installHeadlessInterface } from "./headless-interface.js";
