import { canonicalJson } from "../../../core/json/equal.ts";
import { sha256 } from "../../platform/bytes.ts";
import { markUnstored, toStored } from "../../values/stored.ts";
import type { Journal } from "./journal.ts";

export interface SubAgent {
  name: string;
  input: unknown;
  /** What else decides what its calls do, such as its tools. Two that share all of it can stand in for each other. */
  madeOf: unknown[];
}

interface Entered extends SubAgent {
  path: string;
  /** The path without its place among those that have the same name and input. */
  kind: string;
  state: "running" | "held" | "finished";
  /** It ran beside one that only their order tells it from, and that cannot stand in for it. */
  isMixed?: boolean;
}

/**
 * Gives each sub-agent the path that its records are kept under. Parallel ones arrive in any order, so a path is made
 * of the name and the input, and only then of the order.
 */
export class SubAgents {
  /** The paths that earlier processes recorded, and whether a call has begun under each. */
  readonly #recorded = new Map<string, boolean>();
  readonly #entered = new Map<string, Entered>();

  constructor({ responses, begun }: Journal) {
    for (const { turn, calls } of responses.values()) {
      const path = turn.slice(0, turn.lastIndexOf(":"));
      this.#recorded.set(path, this.#recorded.get(path) || calls.some((call) => begun.has(call)));
    }
  }

  /** `host` is the call, or else the scope, that it runs in. */
  enter(host: string, agent: SubAgent): string {
    const named = `${host}>${agent.name}`;
    // Format 1's runs know theirs by order alone.
    const byOrder = [...this.#recorded.keys()].some((path) => path.startsWith(`${named}#`));
    const digest = sha256(canonicalJson(toStored(agent.input, markUnstored)), "base64url");
    const kind = byOrder ? named : `${named}@${digest}`;
    const twins = [...this.#entered.values()].filter((one) => one.kind === kind);
    const path = `${kind}#${twins.length}`;
    const hasActedUnmet = ([other, hasActed]: [string, boolean]): boolean =>
      hasActed && other.startsWith(`${named}@`) && !this.#entered.has(other);
    if (!this.#recorded.has(path) && [...this.#recorded].some(hasActedUnmet))
      throw new TypeError(
        `The sub-agent ${agent.name} has another input than the one with which it made calls, and would make them again. Give it the same input, or revert to before those calls.`,
      );
    const entered: Entered = { ...agent, path, kind, state: "running" };
    this.#entered.set(path, entered);
    const rivals = byOrder ? [] : twins.filter((twin) => twin.state !== "finished" && !areAlike(twin, agent));
    for (const one of rivals.length > 0 ? [entered, ...rivals] : [])
      this.#refuseIfMixed(Object.assign(one, { isMixed: true }));
    return path;
  }

  leave(path: string, state: "held" | "finished"): void {
    const entered = this.#entered.get(path);
    if (entered) this.#refuseIfMixed(Object.assign(entered, { state }));
  }

  /** It matters only to a resume, so a run that needs none goes on. */
  #refuseIfMixed({ name, path, state, isMixed }: Entered): void {
    if (isMixed && (state === "held" || this.#recorded.has(path)))
      throw new TypeError(
        `Two different sub-agents called ${name} ran side by side with the same input, so a resume cannot tell whose calls and approvals are whose. Give each its own name or input.`,
      );
  }
}

function areAlike({ madeOf: one }: SubAgent, { madeOf: other }: SubAgent): boolean {
  return one.length === other.length && one.every((part, index) => part === other[index]);
}
