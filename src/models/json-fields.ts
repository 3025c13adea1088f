const { ObjectField } = foundry.data.fields;

/** A field of the given shape. The types tie ObjectField to index signatures, which interfaces lack: hence the casts. */
type JsonField<Shape> = foundry.data.fields.DataField<{ required: true }, Shape, Shape, Shape>;

/** Plain data whose shape a type in the rules states. Its keys must hold no dots, which Foundry would expand. */
export function json<Shape>(): JsonField<Shape> {
  return new ObjectField({ required: true, nullable: false }) as unknown as JsonField<Shape>;
}

export function jsonOrNone<Shape>(): JsonField<Shape | null> {
  return new ObjectField({
    required: true,
    nullable: true,
    initial: null,
  }) as unknown as JsonField<Shape | null>;
}
