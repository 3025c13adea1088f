import { h, icon } from "../dom.js";
import { setDragData } from "../ux/drag-drop.js";

const byName = (a, b) => a.name.localeCompare(b.name);
const idOf = (reference) => reference?.id ?? reference ?? null;

function draggable(type, uuid) {
  return {
    draggable: "true",
    ondragstart(event) {
      event.stopPropagation();
      setDragData(event, { type, uuid });
    },
  };
}

/** A tree of folders and entries. An entry is a document or a row of a pack's index. */
export function directoryList({ documentName, entries, folders, collapsed }) {
  const renderEntry = ({ _id, name, img, uuid }) =>
    h(
      "li",
      {
        class: "directory-item entry document flexrow",
        "data-entry-id": _id,
        ...draggable(documentName, uuid),
      },
      img ? h("img", { class: "thumbnail", src: img, alt: "", draggable: "false" }) : null,
      h(
        "a",
        { class: "entry-name ellipsis", role: "button", tabindex: 0, "data-action": "activateEntry" },
        name,
      ),
    );
  const renderFolder = (folder) => {
    const inside = renderLevel(folder.id);
    if (inside.length === 0 && !game.user.isGM) return [];
    const onclick = () =>
      item.classList.toggle("expanded") ? collapsed.delete(folder.id) : collapsed.add(folder.id);
    const classes = `directory-item folder ${collapsed.has(folder.id) ? "" : "expanded"}`;
    const item = h(
      "li",
      { class: classes, "data-folder-id": folder.id, ...draggable("Folder", folder.uuid) },
      h(
        "div",
        { class: "folder-header", role: "button", tabindex: 0, onclick },
        icon("fa-solid fa-folder-open"),
        h("span", { class: "folder-name ellipsis" }, folder.name),
      ),
      h("ol", { class: "subdirectory plain" }, inside),
    );
    return item;
  };
  const known = new Set(folders.map(({ id }) => id));
  const within = (parentId) => (child) => {
    const id = idOf(child._source?.folder ?? child.folder);
    return (known.has(id) ? id : null) === parentId;
  };
  const renderLevel = (parentId) => [
    ...folders.filter(within(parentId)).sort(byName).flatMap(renderFolder),
    ...entries.filter(within(parentId)).sort(byName).map(renderEntry),
  ];
  return h("ol", { class: "directory-list plain", "data-application-part": "directory" }, renderLevel(null));
}

export function searchBox(app) {
  const oninput = ({ target }) => {
    for (const entry of app.element.querySelectorAll(".directory-item.entry")) {
      entry.hidden = !entry.textContent.toLowerCase().includes(target.value.toLowerCase());
    }
  };
  return h("input", {
    type: "search",
    name: "search",
    placeholder: "Search",
    "aria-label": `Search ${app.title}`,
    oninput,
  });
}

export function entryId(element) {
  return element.closest("[data-entry-id]").dataset.entryId;
}
