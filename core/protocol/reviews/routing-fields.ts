// Apart from the schema, since the dashboard's queue loads this and no schema.
import type { OwnRouting } from "./routing.ts";

const FIELDS: Record<keyof OwnRouting, true> = {
  team: true,
  reserved: true,
  assigned_to: true,
  priority: true,
  escalate_to: true,
  due_at: true,
};
export const ROUTING_FIELDS = Object.keys(FIELDS) as (keyof OwnRouting)[];

/** Those of an object's fields that route a review. */
export function routingIn<Given extends { [Field in keyof OwnRouting]?: unknown }>(
  given: Given,
): Pick<Given, keyof OwnRouting & keyof Given> {
  const fields = ROUTING_FIELDS.filter((field) => given[field] !== undefined);
  return Object.fromEntries(fields.map((field) => [field, given[field]])) as Given;
}
