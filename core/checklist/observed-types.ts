import type { Contract } from "../contracts/contract.ts";
import { getOwn, isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { type FieldPath, quoteField, shapeAt, shapeOf, typeOf } from "./shape.ts";
import type { Source, Tally } from "./tally.ts";

const DEEPEST = 4;
const MOST_FIELDS = 50_000;

export interface Writing {
  /** Fields are compared only within one kind of run. */
  scope: string;
  agent: string;
  before: JsonObject;
  after: JsonObject;
  contract: Contract | undefined;
  source: Source;
}

/** The type that each field first had, and from whom. Lists are not entered: their items may rightly differ. */
export class ObservedTypes {
  private readonly first = new Map<string, { type: string; agent: string }>();
  private readonly tally: Tally;

  constructor(tally: Tally) {
    this.tally = tally;
  }

  add(writing: Writing): void {
    this.compare(writing, writing.before, writing.after, []);
  }

  private compare(writing: Writing, before: Json | undefined, after: JsonObject, parent: FieldPath): void {
    for (const [key, value] of Object.entries(after)) {
      const old = isJsonObject(before) ? getOwn(before, key) : undefined;
      if (value === null) continue;
      const path = [...parent, key];
      // An agent that passes a field on is not the one that chose its type.
      if (old !== undefined && typeOf(old) === typeOf(value)) this.tally.confirm();
      else this.note(writing, path, typeOf(value));
      if (value !== old && isJsonObject(value) && path.length < DEEPEST) this.compare(writing, old, value, path);
    }
  }

  private note({ scope, agent, contract, source }: Writing, path: FieldPath, type: string): void {
    const key = JSON.stringify([scope, path]);
    const first = this.first.get(key);
    if (!first) {
      if (this.first.size < MOST_FIELDS) this.first.set(key, { type, agent });
    } else if (first.type === type) {
      this.tally.confirm();
    } else if (first.agent !== agent && !(contract && isAllowed(contract, path, [first.type, type]))) {
      this.tally.fail(`${quoteField(path)} is ${first.type} from ${first.agent}, but ${type} from ${agent}`, source);
    }
  }
}

/** A reducer may turn an item into a list, and a contract may declare both types. */
function isAllowed(contract: Contract, path: FieldPath, types: string[]): boolean {
  if (types.includes("array") && (contract.reducers.get(path[0] ?? "") ?? "replace") !== "replace") return true;
  const schemas = [...contract.stages.values()].flatMap(({ definition }) => [definition.input, definition.output]);
  const declared = [contract.definition.input, ...schemas].flatMap((one) => shapeAt(shapeOf(one), path)?.types ?? []);
  return types.every((type) => declared.includes(type));
}
