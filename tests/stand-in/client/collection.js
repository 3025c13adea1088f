/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, options) {
    const entry = super.get(key);
    if (entry === undefined && options?.strict)
      throw new Error(`The key ${key} does not exist in the collection.`);
    return entry;
  }

  getName(name, options) {
    const entry = this.find((candidate) => candidate.name === name);
    if (!entry && options?.strict)
      throw new Error(`An entry with name ${name} does not exist in the collection.`);
    return entry;
  }

  find(test) {
    let index = 0;
    for (const entry of this.values()) if (test(entry, index++, this)) return entry;
    return undefined;
  }

  some(test) {
    return this.find(test) !== undefined;
  }

  filter(test) {
    return this.contents.filter(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  reduce(reducer, initial) {
    return this.contents.reduce(reducer, initial);
  }

  forEach(visit) {
    for (const entry of this.values()) visit(entry);
  }

  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}
