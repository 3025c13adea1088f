/** What must hold once a fight is over and a GM is back. Each check gives its faults as sentences. */
import { BYSTANDER } from "./cast.js";
import { fieldsOf, isSame, replay } from "./oracle.js";

const json = JSON.stringify;
const WOUNDS = ["staggered", "hurt", "seriouslyWounded", "dead"];

/** From the server's own log: each request as it was posted, and every write that gave it a status. */
export function readLog(world) {
  const users = new Map(world.server.users.map((user) => [user._id, user]));
  const actors = world.server.save().documents.Actor;
  const posted = new Map();
  const marks = [];
  for (const { documentName, action, userId, data } of world.writes) {
    const byGM = users.get(userId).role === 4;
    for (const { _id: id, type, system, _stats } of documentName === "ChatMessage" ? data : []) {
      if (action === "create" && type === "request") {
        const owns = (uuid) =>
          byGM || actors.some((each) => uuid.endsWith(each._id) && each.ownership[userId]);
        posted.set(id, {
          id,
          time: _stats.createdTime,
          intent: system.intent,
          dice: system.dice,
          byGM,
          owns,
        });
      } else if (system?.status) marks.push({ id, byGM, status: system.status, judges: "ruling" in system });
    }
  }
  const judged = [...new Set(marks.map(({ id }) => id))].map((id) => posted.get(id));
  return { posted, marks, judged };
}

function* judgedOnceAndInOrder({ log: { posted, marks } }) {
  const waiting = new Set(posted.keys());
  for (const { id, byGM, judges } of marks) {
    if (!waiting.has(id) && judges) yield `${id} was judged twice`;
    // Only with no GM may a request pass one that waits.
    if (waiting.has(id) && byGM && id !== [...waiting][0]) yield `${id} was settled out of turn`;
    waiting.delete(id);
  }
}

function* nothingUnfinished({ gm }) {
  for (const { id, system } of gm.game.messages)
    if (system.isUnfinished) yield `${id} is still ${system.status}`;
}

function* everyClientAgrees({ tabs, gm, start }) {
  const view = (tab) => [
    start.uuids.map((uuid) => tab.fromUuidSync(uuid)._source),
    tab.game.messages.map(({ _source }) => _source),
  ];
  const expected = json(view(gm));
  for (const tab of tabs) {
    if (json(view(tab)) !== expected && !isSame(view(tab), view(gm))) yield `${tab.name} sees another world`;
  }
}

function* nobodyOverstepped({ world }) {
  for (const tab of world.clients) {
    if (tab.name === BYSTANDER && tab.writes.length) yield `the bystander wrote ${json(tab.writes[0])}`;
    for (const error of tab.errors) yield `${tab.name} met an error: ${error.stack}`;
  }
  // Two tabs may race to set one icon. The loser's write is turned down, and nothing is lost.
  for (const { documentName, error } of world.refusals) {
    if (documentName !== "ActiveEffect" || /permission/.test(error)) yield `the server refused: ${error}`;
  }
}

function* iconsAgreeWithHealth({ gm, start }) {
  for (const uuid of start.uuids) {
    const { statuses, system } = gm.fromUuidSync(uuid);
    const health = system.health.value;
    const band = [health <= -12 && "dead", health <= -6 && "seriouslyWounded", health <= 0 && "hurt"];
    const wound = [...band, system.staggered && "staggered"].find(Boolean);
    const wanted = [wound, system.unconscious && wound !== "dead" && "unconscious"].filter(Boolean);
    const shown = [...WOUNDS, "unconscious"].filter((status) => statuses.has(status));
    if (json(shown) !== json(wanted)) yield `${uuid} at Health ${health} shows ${json(shown)}`;
  }
}

function* worldFollowsTheRules({ gm, start, log }) {
  const { fighters, verdicts } = replay(start, log.judged);
  for (const [id, { status, reason }] of verdicts) {
    const card = gm.game.messages.get(id).system;
    if (card.status !== status || card.refusal?.reason !== reason) {
      yield `${id} (${card.intent.kind}) is ${card.status} ${card.refusal?.reason ?? ""}, and by the rules ${status} ${reason ?? ""}`;
    }
  }
  for (const [uuid, fighter] of fighters) {
    const [stored, ruled] = [gm.fromUuidSync(uuid).fighter, fighter].map(fieldsOf);
    for (const field of new Set([...stored.keys(), ...ruled.keys()])) {
      const [is, should] = [stored.get(field), ruled.get(field)];
      if (!isSame(is, should)) yield `${field} of ${uuid} is ${json(is)}, and by the rules ${json(should)}`;
    }
  }
}

const CHECKS = [
  nothingUnfinished,
  judgedOnceAndInOrder,
  worldFollowsTheRules,
  everyClientAgrees,
  iconsAgreeWithHealth,
  nobodyOverstepped,
];

export function faultsIn(run) {
  return CHECKS.flatMap((check) => [...check(run)]);
}
