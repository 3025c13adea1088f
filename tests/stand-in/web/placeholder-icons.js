import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** Core's `icons/svg` names, each with the Font Awesome glyph that takes its place. Any other name is a 404. */
const GLYPHS = {
  acid: "flask",
  anchor: "anchor",
  angel: "dove",
  aura: "sun",
  barrel: "drum",
  biohazard: "biohazard",
  blind: "eye-slash",
  blood: "droplet",
  bones: "bone",
  book: "book",
  cancel: "ban",
  card: "clone",
  castle: "chess-rook",
  cave: "mountain",
  chest: "box",
  circle: "circle",
  city: "city",
  clockwork: "gears",
  coins: "coins",
  combat: "hand-fist",
  cowled: "user-secret",
  d20: "dice-d20",
  "d20-black": "dice-d20",
  "d6-grey": "dice-six",
  daze: "face-dizzy",
  deaf: "ear-deaf",
  degen: "heart-crack",
  "dice-target": "dice",
  "door-closed": "door-closed",
  "door-exit": "door-open",
  down: "arrow-down",
  downgrade: "angles-down",
  explosion: "explosion",
  eye: "eye",
  falling: "person-falling",
  fire: "fire",
  "fire-shield": "shield",
  frozen: "snowflake",
  hazard: "triangle-exclamation",
  heal: "heart-pulse",
  "holy-shield": "shield-heart",
  house: "house",
  "ice-aura": "icicles",
  "ice-shield": "shield",
  invisible: "ghost",
  "item-bag": "sack-xmark",
  light: "lightbulb",
  lightning: "bolt",
  "mage-shield": "shield",
  "mystery-man": "user",
  net: "table-cells",
  padlock: "lock",
  paralysis: "person",
  pawprint: "paw",
  pill: "pills",
  poison: "skull-crossbones",
  radiation: "radiation",
  regen: "heart",
  ruins: "landmark",
  shield: "shield-halved",
  silenced: "comment-slash",
  skull: "skull",
  sleep: "bed",
  sound: "volume-high",
  statue: "monument",
  stoned: "spinner",
  sun: "sun",
  sword: "khanda",
  target: "crosshairs",
  terror: "face-flushed",
  trap: "dungeon",
  unconscious: "face-tired",
  up: "arrow-up",
  upgrade: "angles-up",
  wing: "feather",
};

/** Resolves the SVG text, or null for a name that core does not have. */
export async function placeholderIcon(name) {
  if (!Object.hasOwn(GLYPHS, name)) return null;
  const glyph = await readFile(
    require.resolve(`@fortawesome/fontawesome-free/svgs/solid/${GLYPHS[name]}.svg`),
    "utf8",
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 100 100">
    <rect width="100" height="100" rx="14" fill="#35313d"/>
    ${glyph.replace("<svg ", '<svg x="20" y="20" width="60" height="60" fill="#eee8dc" ')}
  </svg>`;
}
