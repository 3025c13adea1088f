const ALLOWED = new Set(
  "p br hr b strong i em u s sub sup code pre blockquote ul ol li h1 h2 h3 h4 h5 h6 table thead tbody tr th td div".split(
    " ",
  ),
);
const EMPTY = new Set(["br", "hr"]);

/** Elements whose content is code, not text. */
const UNSHOWN = new Set(["script", "style", "template", "title"]);

const ENTITIES = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    nbsp: " ",
    ndash: "–",
    mdash: "—",
    minus: "−",
  }),
);

type Piece = string | { tag: string; closes: boolean; attributes: string };

/** Text and tags. A tag ends at the next angle bracket of either kind, so no character is read twice. */
function* pieces(html: string): Generator<Piece> {
  let unshown = "";
  for (const [piece] of html.matchAll(/<[^<>]*>?|[^<]+/g)) {
    const [start, slash, name] = /^<(\/?)([a-z][a-z\d-]{0,30}|!)/i.exec(piece) ?? [];
    const tag = piece.endsWith(">") ? name?.toLowerCase() : undefined;
    if (unshown) unshown = slash && tag === unshown ? "" : unshown;
    else if (!tag) yield piece;
    else if (UNSHOWN.has(tag)) unshown = slash ? "" : tag;
    else yield { tag, closes: Boolean(slash), attributes: piece.slice(start?.length) };
  }
}

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Plain text as paragraphs. */
export function textToHtml(text: string): string {
  const lines = text.split(/\r\n|[\r\n]/).map((line) => escapeHtml(line.trimEnd()));
  const paragraphs = lines
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph) => paragraph && `<p>${paragraph.replaceAll("\n", "<br>")}</p>`).join("");
}

/**
 * Safe by construction: every tag in the result is written here, from a fixed list and with no attribute from the
 * source, and every other angle bracket is escaped. Foundry's secret sections stay secret.
 */
export function cleanHtml(html: string): string {
  const open: string[] = [];
  let clean = "";
  for (const piece of pieces(html)) {
    if (typeof piece === "string") clean += piece.replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    else if (!ALLOWED.has(piece.tag) && piece.tag !== "section") continue;
    else if (EMPTY.has(piece.tag)) clean += `<${piece.tag}>`;
    else if (piece.closes) {
      while (open.includes(piece.tag, -20) && open.at(-1) !== piece.tag) clean += `</${open.pop()}>`;
      if (open.at(-1) === piece.tag) clean += `</${open.pop()}>`;
    } else {
      const secret = piece.tag === "section" && /\bsecret\b/.test(piece.attributes);
      clean += secret ? '<section class="secret">' : `<${piece.tag}>`;
      open.push(piece.tag);
    }
  }
  return open.reduceRight((result, tag) => `${result}</${tag}>`, clean);
}

/** A page or a part of one. Other text keeps its angle brackets as typed. */
export function looksLikeHtml(text: string): boolean {
  const body = text.trim();
  return body.startsWith("<") && body.endsWith(">") && /<\/(?:p|div|li|td|h[1-6])>|<br ?\/?>/i.test(body);
}

function unescapeHtml(text: string): string {
  return text.replace(/&(#x[\da-f]{1,4}|#\d{1,4}|[a-z]{2,5});/gi, (whole, name: string) =>
    name.startsWith("#")
      ? String.fromCharCode(Number(`0${name.slice(1)}`))
      : (ENTITIES.get(name.toLowerCase()) ?? whole),
  );
}

/** A web page's text, with its headings and table cells marked as Markdown marks them. */
export function htmlToText(html: string): string {
  let text = "";
  for (const piece of pieces(html)) {
    if (typeof piece === "string") text += unescapeHtml(piece.replace(/\s+/g, " "));
    else if (/^h[1-6]$/.test(piece.tag)) text += piece.closes ? "\n" : "\n\n## ";
    else if (/^t[dh]$/.test(piece.tag)) text += piece.closes ? "" : " | ";
    else if (/^(?:p|div|li|tr|br|hr|dt|table)$/.test(piece.tag)) text += "\n";
  }
  return text;
}
