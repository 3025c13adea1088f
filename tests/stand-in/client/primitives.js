/** The few members that Foundry adds to the language's own classes. */
export function extendPrimitives() {
  if ("clamp" in Math) return;
  const extend = (target, members) => {
    for (const [name, value] of Object.entries(members)) {
      Object.defineProperty(target, name, { value, writable: true, configurable: true });
    }
  };
  extend(Math, { clamp: (value, min, max) => Math.min(max, Math.max(value, min)) });
  extend(Number, {
    isNumeric: (value) => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(+value),
  });
  extend(String.prototype, {
    capitalize() {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
    slugify({ replacement = "-", strict = false, lowercase = true } = {}) {
      const plain = this.normalize("NFD").replace(/\p{M}/gu, "").trim();
      const words = (lowercase ? plain.toLowerCase() : plain).split(/[\s-]+/);
      return words.map((word) => (strict ? word.replace(/[^a-z0-9]/gi, "") : word)).join(replacement);
    },
  });
  extend(Set.prototype, {
    first() {
      return this.values().next().value;
    },
  });
}
