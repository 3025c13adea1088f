import { getDocumentClass } from "./documents/uuid.js";
import { onlyOn, runtime } from "./runtime.js";
import { getProperty } from "./utils.js";

export class Die {
  constructor({ number = 1, faces = 6, results = [], options = {} } = {}) {
    Object.assign(this, { number, faces, results, options, modifiers: [] });
  }

  get formula() {
    return `${this.number}d${this.faces}`;
  }

  get values() {
    return this.results.map(({ result }) => result);
  }

  get total() {
    return this.results.length ? this.values.reduce((sum, value) => sum + value) : undefined;
  }

  /** A low random value gives a high face. */
  _evaluate() {
    while (this.results.length < this.number) {
      this.results.push({ result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces), active: true });
    }
  }

  toJSON() {
    return { class: "Die", evaluated: this.results.length > 0, ...this };
  }
}

export class NumericTerm {
  constructor({ number, options = {} }) {
    Object.assign(this, { number, options });
  }

  get formula() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }

  toJSON() {
    return { class: "NumericTerm", evaluated: true, ...this };
  }
}

export class OperatorTerm {
  constructor({ operator, options = {} }) {
    Object.assign(this, { operator, options });
  }

  get formula() {
    return this.operator;
  }

  toJSON() {
    return { class: "OperatorTerm", evaluated: true, ...this };
  }
}

const TERMS = { Die, NumericTerm, OperatorTerm };
const OPERAND = String.raw`(\d*d\d+|\d+(\.\d+)?)(\[[^\]]*\])?`;
const FORMULA = new RegExp(String.raw`^[\s+-]*${OPERAND}(\s*[+-][\s+-]*${OPERAND})*\s*$`, "i");

function parse(formula) {
  if (!FORMULA.test(formula))
    throw new Error(`The stand-in rolls only sums of dice and numbers, not "${formula}".`);
  const tokens = formula.matchAll(/([+-])|(?:(\d*)d(\d+)|([\d.]+))(?:\[([^\]]*)\])?/gi);
  return [...tokens].map(([, operator, count, faces, number, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (faces) return new Die({ number: Number(count || 1), faces: Number(faces), options });
    return new NumericTerm({ number: Number(number), options });
  });
}

export class Roll {
  constructor(formula, data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string.");
    Object.assign(this, { data, options, _evaluated: false, _total: undefined });
    this.terms = formula
      ? parse(formula.replace(/@([\w.]+)/g, (_, path) => getProperty(data, path) ?? 0))
      : [];
  }

  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }

  static validate(formula) {
    return FORMULA.test(formula);
  }

  get formula() {
    return this.terms.map((term) => term.formula).join(" ");
  }

  get result() {
    return this.terms.map((term) => term.operator ?? term.total).join(" ");
  }

  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total() {
    return this._total;
  }

  _evaluate() {
    if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
    for (const die of this.dice) die._evaluate();
    let sign = 1;
    this._total = 0;
    for (const term of this.terms) {
      if (term.operator) sign *= term.operator === "-" ? -1 : 1;
      else [this._total, sign] = [this._total + sign * term.total, 1];
    }
    this._evaluated = true;
    return this;
  }

  async evaluate(options = {}) {
    if ("async" in options) throw new Error("The async option of Roll#evaluate has been removed.");
    return this._evaluate();
  }

  async roll(options) {
    return this.evaluate(options);
  }

  evaluateSync() {
    if (this.dice.length) throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    return this._evaluate();
  }

  async toMessage(data = {}, { rollMode, messageMode, create = true } = {}) {
    if (rollMode) onlyOn(13, "Roll#toMessage's rollMode");
    if (messageMode) onlyOn(14, "Roll#toMessage's messageMode");
    if (!this._evaluated) await this.evaluate();
    const cls = getDocumentClass("ChatMessage");
    const message = { content: String(this.total), ...data, rolls: [JSON.stringify(this)] };
    if (runtime.generation < 14) cls.applyRollMode(message, rollMode ?? "roll");
    else cls.applyMode(message, messageMode);
    return create ? cls.create(message) : message;
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  static fromData(data) {
    const Class = data.class ? CONFIG.Dice.rolls.find(({ name }) => name === data.class) : this;
    if (!Class) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new Class("", {}, data.options);
    roll.terms = data.terms.map((term) => new TERMS[term.class](term));
    return Object.assign(roll, { _total: data.total, _evaluated: data.evaluated ?? true });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  static fromTerms(terms, options) {
    const roll = new this(terms.map((term) => term.formula).join(" "), {}, options);
    roll.terms = terms;
    return roll.dice.every((die) => die.results.length) ? roll._evaluate() : roll;
  }
}
