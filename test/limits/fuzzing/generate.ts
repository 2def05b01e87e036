import { setOwn } from "../../../core/json/json.ts";
import type { Dice } from "./dice.ts";
import { AWKWARD_KEYS, AWKWARD_TEXTS, awkwardValue } from "./mutate.ts";

/** A value that the server is likely to know, for a field of this name. */
export type Known = (field: string) => unknown;

/** A value that fits a JSON Schema of the kind that zod writes, and is awkward wherever the schema lets it be. */
export function generate(dice: Dice, root, known: Known) {
  function make(schema, field: string) {
    if (schema.$ref) return make(root.$defs[schema.$ref.split("/").at(-1)], field);
    if ("const" in schema) return schema.const;
    if (schema.enum) return dice.pick(schema.enum);
    const options = schema.anyOf ?? schema.oneOf;
    if (options) return make(dice.pick(options), field);
    const real = schema.properties || schema.type === "array" || dice.chance(6) ? undefined : known(field);
    if (real !== undefined) return real;

    switch (Array.isArray(schema.type) ? dice.pick(schema.type) : schema.type) {
      case "object":
        return schema.properties ? fields(schema) : freeObject(schema, field);
      case "array":
        return Array.from({ length: (schema.minItems ?? 0) + dice.below(3) }, () => make(schema.items ?? {}, field));
      case "string":
        if (schema.format === "date-time")
          return dice.pick([
            "2026-03-04T09:30:00Z",
            "0001-01-01T00:00:00Z",
            "0001-01-01T00:00:00+23:59",
            "9998-12-31T23:59:59-23:59",
          ]);
        return dice.chance(30) ? dice.pick(AWKWARD_TEXTS) : `text${dice.below(1000)}`;
      case "integer":
      case "number":
        return dice.chance(20) ? (schema.maximum ?? 2 ** 31) : Math.max(schema.minimum ?? 0, dice.below(4));
      case "boolean":
        return dice.chance(40);
      case "null":
        return null;
      default:
        return awkwardValue(dice);
    }
  }

  function fields({ properties, required = [] }) {
    const share = dice.pick([10, 25, 60]);
    const given = Object.keys(properties).filter((name) => required.includes(name) || dice.chance(share));
    return Object.fromEntries(given.map((name) => [name, make(properties[name], name)]));
  }

  function freeObject({ additionalProperties }, field: string) {
    const object = {};
    for (let count = dice.below(3); count > 0; count--) {
      const key = dice.pick([...AWKWARD_KEYS, "company", "list", "company", "list"]);
      setOwn(object, key, make(additionalProperties || {}, `${field} value`));
    }
    return object;
  }

  return make(root, "");
}
