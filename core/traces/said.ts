import { canonicalJson } from "../json/equal.ts";
import type { Json, JsonObject } from "../json/json.ts";
import { callsIn, type Part, resultsIn, type ToolCall } from "../messages/message.ts";
import { readMessage } from "../messages/read.ts";

/** How far back a span's messages are looked for, beyond their own number. It keeps a span's cost to its own size. */
const LOOK_BACK = 300;

interface Reading {
  parts: Part[];
  /** For each part, what it is known by: first the surest, and then what a copy without its id would be known by. */
  keys: string[][];
}

const readings = new WeakMap<object, Reading>();

function read(message: JsonObject): Reading {
  let reading = readings.get(message);
  if (!reading) {
    const { role, parts = [] } = readMessage(message) ?? {};
    reading = { parts, keys: parts.map((part) => keysOf(part, role)) };
    readings.set(message, reading);
  }
  return reading;
}

/** A tool's result is written one way on its own span and another in the next prompt, so its text does not count. */
function keysOf(part: Part, role: string | undefined): string[] {
  if (part.type === "result") return [...(part.id ? [`result ${part.id}`] : []), `result of ${part.name}`];
  if (part.type !== "call") return [`${role} ${part.text.trim()}`];
  return [...(part.id ? [`call ${part.id} ${part.name}`] : []), `call of ${part.name} ${canonicalJson(part.input)}`];
}

/** The end of a conversation, for telling which of a span's messages it has already. Each prompt repeats them. */
export class Said {
  private readonly recent: JsonObject[];
  private counts: Map<string, number> | undefined;

  /** `size` is how many messages will be looked for, and `from` the first that counts. */
  constructor(conversation: JsonObject[], size: number, from = 0) {
    this.recent = conversation.slice(Math.max(from, conversation.length - LOOK_BACK - 4 * size));
  }

  /** What is new in these messages. A part that was said once accounts for one repeat, so a second "yes" is new. */
  without(messages: JsonObject[], mayBeKnown: (part: Part) => boolean = () => true): JsonObject[] {
    return messages.flatMap((message): JsonObject[] => {
      const { parts, keys } = read(message);
      const isNew = parts.map((part, index) => !(mayBeKnown(part) && this.take(keys[index]?.[0] ?? "")));
      if (!isNew.includes(true)) return [];
      return [isNew.includes(false) ? onlyParts(message, isNew) : message];
    });
  }

  /** The call that a tool's span carries out, by its id or else by the tool's name, and whether its result is there. */
  callOf(name: string, id: string | undefined, input: Json): { call: ToolCall; isAnswered: boolean } | undefined {
    const answered = new Set<string | undefined>();
    const calls: { call: ToolCall; isAnswered: boolean }[] = [];
    for (const message of this.recent.toReversed()) {
      const reading = read(message);
      for (const result of resultsIn(reading)) answered.add(result.id ?? result.name);
      for (const call of callsIn(reading).toReversed()) {
        const isAnswered = answered.delete(call.id ?? call.name);
        if (id && call.id === id) return { call, isAnswered };
        if (call.name === name && !(id && call.id)) calls.push({ call, isAnswered });
      }
    }
    const open = calls.filter(({ isAnswered }) => !isAnswered);
    const hasInput = ({ call }: { call: ToolCall }): boolean => canonicalJson(call.input) === canonicalJson(input);
    return open.findLast(hasInput) ?? open.at(-1) ?? calls.find(hasInput);
  }

  private take(key: string): boolean {
    if (!this.counts) {
      this.counts = new Map();
      for (const message of this.recent)
        for (const keys of read(message).keys)
          for (const one of keys) this.counts.set(one, (this.counts.get(one) ?? 0) + 1);
    }
    const count = this.counts.get(key) ?? 0;
    if (count > 0) this.counts.set(key, count - 1);
    return count > 0;
  }
}

/** A message whose parts are not the items of one list is kept whole. */
function onlyParts(message: JsonObject, isKept: boolean[]): JsonObject {
  for (const field of ["parts", "content"]) {
    const items = message[field];
    if (Array.isArray(items) && items.length === isKept.length)
      return { ...message, [field]: items.filter((_, index) => isKept[index]) };
  }
  return message;
}
