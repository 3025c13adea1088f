import { pickImage } from "../sheets/image-picker.js";
import { ApplicationV2 } from "./application.js";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    canCreate: false,
    sheetConfig: true,
    actions: { editImage: this.#editImage, copyUuid: this.#showUuid },
    form: { handler: this.#submitDocument },
    window: { controls: [{ action: "copyUuid", icon: "fa-solid fa-passport", label: "Show UUID" }] },
  };

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name, id } = this.document;
    const typeKey = `TYPES.${documentName}.${type}`;
    return `${game.i18n.has(typeKey) ? game.i18n.localize(typeKey) : documentName}: ${name || id}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    if (this.document.pack && game.packs.get(this.document.pack).locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    if (!merged.document) throw new Error(`${this.constructor.name} needs a document option.`);
    const key = merged.document.uuid?.replaceAll(".", "-") ?? merged.uniqueId;
    return { ...merged, uniqueId: `${this.constructor.name}-${key}` };
  }

  _canRender(options) {
    if (this.isVisible) return undefined;
    if (options.force) ui.notifications.warn(`You may not view this ${this.document.documentName}.`);
    return false;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Reaches form controls only: links with an action stay live. */
  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.disabled = disabled;
    }
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(event, form, formData) {
    return foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const submitData = this._processFormData(event, form, formData);
    if (updateData) foundry.utils.mergeObject(submitData, updateData);
    this.document.validate({ changes: submitData, clean: true, fallback: false });
    return submitData;
  }

  async _processSubmitData(event, form, submitData, options) {
    await this.document.update(submitData, options);
  }

  static async #submitDocument(event, form, formData, { updateData, ...options } = {}) {
    if (!this.isEditable) return;
    const submitData = this._prepareSubmitData(event, form, formData, updateData);
    await this._processSubmitData(event, form, submitData, options);
  }

  static async #editImage(event, target) {
    if (!(target instanceof HTMLImageElement)) throw new Error("The editImage action needs an IMG element.");
    if (!this.isEditable) return;
    const path = await pickImage(foundry.utils.getProperty(this.document._source, target.dataset.edit));
    if (!path) return;
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) await this.submit();
  }

  static #showUuid() {
    ui.notifications.info(this.document.uuid);
  }
}
