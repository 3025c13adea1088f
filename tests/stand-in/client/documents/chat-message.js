import * as fields from "../data/fields.js";
import { deprecated, guarded, onlyOn, runtime } from "../runtime.js";
import { flag, foreign, id, number, text, typed } from "./common-fields.js";
import { Document } from "./document.js";

export const ROLL_MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
export const MESSAGE_MODES = ["public", "gm", "blind", "self", "ic"];

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...typed("ChatMessage", "base"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: foreign("User", { initial: () => game.user?.id }),
      timestamp: number(() => Date.now()),
      title: text(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField({
        scene: id(),
        actor: id(),
        token: id(),
        alias: new fields.StringField(),
      }),
      whisper: new fields.ArrayField(id()),
      blind: flag(),
      rolls: new fields.ArrayField(
        new fields.JSONField({
          validate: (roll) => JSON.parse(roll).evaluated === true,
          validationError: "must be an evaluated Roll",
        }),
      ),
      sound: text(null, { nullable: true, blank: false }),
      emote: flag(),
    };
  }

  static canUserCreate() {
    return true;
  }

  /** A roll that cannot be rebuilt is dropped. */
  prepareDerivedData() {
    this.rolls = this.rolls.flatMap((data) => guarded("rebuilding a roll", () => Roll.fromData(data)) ?? []);
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if ("user" in data) deprecated("A message's `user`", "author");
    if (options.rollMode) this.applyRollMode(options.rollMode);
    if (options.messageMode) this.applyMode(options.messageMode);
    if (this.isRoll && !this.content) this.updateSource({ content: String(this.rolls[0].total) });
  }

  getUserLevel(user = game.user) {
    return user.id === this._source.author ? 3 : 0;
  }

  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }

  get isAuthor() {
    return this._source.author === game.user.id;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls still shows to everyone, without its content. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get alias() {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  /** With neither an actor nor a token, the selected token speaks. */
  static getSpeaker({ scene, actor, token, alias } = {}) {
    const selected = canvas.ready ? canvas.tokens.controlled[0] : undefined;
    const found = token ?? (actor ? (actor.token ?? actor.getActiveTokens(false, true)[0]) : selected);
    const document = found?.document ?? found;
    const speaker = document?.actor ?? actor ?? game.user.character;
    return {
      scene: (document?.parent ?? scene ?? canvas.scene)?.id ?? null,
      token: document?.id ?? null,
      actor: speaker?.id ?? null,
      alias: alias ?? (document ?? speaker ?? game.user).name,
    };
  }

  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted),
    );
  }

  static applyRollMode(data, rollMode) {
    onlyOn(13, "ChatMessage.applyRollMode");
    const mode = rollMode === "roll" ? game.settings.get("core", "rollMode") : rollMode;
    if (!ROLL_MODES[mode]) throw new Error(`"${mode}" is not a roll mode on V13.`);
    return applyVisibility(data, ROLL_MODES[mode]);
  }

  static applyMode(data, messageMode) {
    onlyOn(14, "ChatMessage.applyMode");
    const mode = messageMode ?? game.settings.get("core", "messageMode");
    if (!MESSAGE_MODES.includes(mode)) throw new Error(`"${mode}" is not a message mode on V14.`);
    return applyVisibility(data, mode);
  }

  applyRollMode(mode) {
    this.updateSource(this.constructor.applyRollMode({ whisper: this.whisper }, mode));
  }

  applyMode(mode) {
    this.updateSource(this.constructor.applyMode({ whisper: this.whisper }, mode));
  }

  async renderHTML(options = {}) {
    return runtime.interface.renderMessage(this, options);
  }

  getHTML() {
    deprecated("ChatMessage#getHTML", "renderHTML");
  }

  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (options.render) guarded("posting a message", () => ui.chat.postOne(this, { notify: true }));
  }

  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    if (options.render) guarded("updating a message", () => ui.chat.updateMessage(this));
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    guarded("removing a message", () => ui.chat.deleteMessage(this.id, { deleteAll: !!options.deleteAll }));
  }
}

function applyVisibility(data, mode) {
  if (mode === "self") data.whisper = [game.user.id];
  else if (mode === "public" || mode === "ic") data.whisper = [];
  else if (!data.whisper?.length)
    data.whisper = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  data.blind = mode === "blind";
  return data;
}
