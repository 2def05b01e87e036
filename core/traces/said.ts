import { canonicalJson } from "../json/equal.ts";
import { isJsonObject, type Json, type JsonObject } from "../json/json.ts";
import { callsIn, type Part, resultsIn, type ToolCall } from "../messages/message.ts";
import { readMessage } from "../messages/read.ts";

/** How far back a span's messages are looked for, beyond their own number. It keeps a span's cost to its own size. */
const LOOK_BACK = 300;

interface Reading {
  parts: Part[];
  keys: Keys[];
  isOfTool: boolean;
}

interface Keys {
  /** What a part is looked for by, the surest first. */
  sought: string[];
  /** What it is found by, once it is in the conversation. */
  known: string[];
}

export interface FoundCall {
  call: ToolCall;
  answer: { text: string; isOfTool: boolean } | undefined;
}

const readings = new WeakMap<object, Reading>();

/** The one part of a message that was made from a tool's span. */
export function partOfTool(message: JsonObject | undefined): JsonObject | undefined {
  const [part] = Array.isArray(message?.content) ? message.content : [];
  return isJsonObject(part) && part.spanId !== undefined ? part : undefined;
}

function read(message: JsonObject): Reading {
  let reading = readings.get(message);
  if (!reading) {
    const { role, parts = [] } = readMessage(message) ?? {};
    const isOfTool = partOfTool(message) !== undefined;
    reading = { parts, keys: parts.map((part) => keysOf(part, role, isOfTool)), isOfTool };
    readings.set(message, reading);
  }
  return reading;
}

function keysOf(part: Part, role: string | undefined, isOfTool: boolean): Keys {
  if (part.type === "result") {
    // A prompt writes a result otherwise than the tool's span did, and may give neither its id nor its tool.
    const loose = [
      ...(part.id ? [`result ${part.id}`] : []),
      ...(part.name ? [`result of ${part.name}`] : []),
      "result",
    ];
    const exact = `${loose[0]}: ${part.text.trim()}`;
    return { sought: [exact, ...loose.slice(0, 1)], known: isOfTool ? loose : [exact] };
  }
  const known =
    part.type === "call"
      ? [...(part.id ? [`call ${part.id} ${part.name}`] : []), `call of ${part.name} ${canonicalJson(part.input)}`]
      : [`${role} ${part.text.trim()}`];
  return { sought: known.slice(0, 1), known };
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
      const isNew = parts.map(
        (part, index) => !(mayBeKnown(part) && keys[index]?.sought.some((key) => this.take(key))),
      );
      if (!isNew.includes(true)) return [];
      return [isNew.includes(false) ? onlyParts(message, isNew) : message];
    });
  }

  /** The call that a tool's span carries out, by its id or else by the tool's name, with its result if that is there. */
  callOf(name: string, id: string | undefined, input: Json): FoundCall | undefined {
    const answers = new Map<string | undefined, FoundCall["answer"]>();
    const calls: FoundCall[] = [];
    for (const message of this.recent.toReversed()) {
      const reading = read(message);
      const { isOfTool } = reading;
      for (const result of resultsIn(reading)) answers.set(result.id ?? result.name, { text: result.text, isOfTool });
      for (const call of callsIn(reading).toReversed()) {
        const answer = answers.get(call.id ?? call.name);
        answers.delete(call.id ?? call.name);
        if (id && call.id === id) return { call, answer };
        // A call that another tool's span brought has been carried out, even if no result came of it.
        if (call.name === name && !(id && call.id) && (answer || !isOfTool)) calls.push({ call, answer });
      }
    }
    const open = calls.filter(({ answer }) => !answer);
    const hasInput = ({ call }: FoundCall): boolean => canonicalJson(call.input) === canonicalJson(input);
    return open.findLast(hasInput) ?? open.at(-1) ?? calls.find(hasInput);
  }

  private take(key: string): boolean {
    if (!this.counts) {
      this.counts = new Map();
      for (const message of this.recent)
        for (const { known } of read(message).keys)
          for (const one of known) this.counts.set(one, (this.counts.get(one) ?? 0) + 1);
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
