import { h, icon } from "../dom.js";
import { TextEditor } from "../ux/text-editor.js";

function renderRoll(roll, isVisible) {
  const [formula, total] = isVisible ? [roll.formula, String(roll.total)] : ["???", "?"];
  const result = [h("div", { class: "dice-formula" }, formula), h("div", { class: "dice-total" }, total)];
  return h(
    "div",
    { class: "dice-roll", "data-action": "expandRoll" },
    h("div", { class: "dice-result" }, result),
  );
}

async function renderContent(message) {
  const content = h("div", { class: "message-content" });
  const { isContentVisible, rolls, speakerActor } = message;
  if (isContentVisible) {
    const secrets = speakerActor?.isOwner ?? game.user.isGM;
    content.innerHTML = await TextEditor.enrichHTML(message.content, { secrets });
  }
  // Content with markup of its own takes the place of the dice.
  if (rolls.length > 0 && content.childElementCount === 0) {
    content.replaceChildren(...rolls.map((roll) => renderRoll(roll, isContentVisible)));
  }
  return content;
}

async function renderHeader(message, { canDelete = game.user.isGM, canClose = false }) {
  const { isContentVisible, author } = message;
  const control = (name, label, iconName) =>
    h(
      "a",
      {
        class: `message-${name}`,
        role: "button",
        tabindex: 0,
        "aria-label": label,
        "data-action": `${name}Message`,
      },
      icon(`fa-solid ${iconName}`),
    );
  const time = new Date(message.timestamp).toLocaleTimeString("en-GB", { timeStyle: "short" });
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).filter(Boolean);
  const flavor = h("span", { class: "flavor-text" });
  if (isContentVisible) flavor.innerHTML = await TextEditor.enrichHTML(message.flavor);
  else flavor.textContent = `${author?.name} privately rolled some dice`;
  return h(
    "header",
    { class: "message-header flexrow", role: "none" },
    h("h4", { class: "message-sender", "aria-level": 2 }, isContentVisible ? message.alias : author?.name),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      canDelete && control("delete", "Delete", "fa-trash"),
      canClose && control("dismiss", "Dismiss", "fa-xmark"),
    ),
    recipients.length > 0 && h("span", { class: "whisper-to" }, `To: ${recipients.join(", ")}`),
    flavor.hasChildNodes() && flavor,
  );
}

/** Core's half of `ChatMessage#renderHTML`. The element is not in the page when the hook sees it. */
export async function renderMessage(message, options = {}) {
  const classes = [
    "chat-message message flexcol",
    message.whisper.length > 0 && "whisper",
    message.blind && "blind",
  ];
  const element = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    await renderHeader(message, options),
    await renderContent(message),
  );
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user });
  return element;
}
