import { DialogV2 } from "../api/dialog.js";
import { h } from "../dom.js";

/** Takes the file picker's place: asks for a path. Resolves null when dismissed. */
export async function pickImage(current) {
  const content = h(
    "div",
    {},
    h("label", {}, "Image path", h("input", { type: "text", name: "file", value: current })),
  );
  const answer = await DialogV2.input({
    window: { title: "Image Browser" },
    content,
    ok: { label: "Select File" },
  });
  return answer?.file ?? null;
}
