import type { Rules as RuleList, RulesChange } from "../../core/protocol/admin/rule.ts";
import type { RulesPreview } from "../../core/protocol/admin/rule-preview.ts";
import type { Connection } from "./connection.ts";
import type { CallOptions, Numbers, Read, Written } from "./types.ts";

const PATH = "/settings/rules";

/** The rules that decide or route reviews. Every call needs an admin. */
export class Rules<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  get(options?: CallOptions): Promise<Read<RuleList, Mode>> {
    return this.#connection.json("GET", PATH, options);
  }

  /** Replaces them all. */
  set(change: Written<Omit<RulesChange, "dry_run">>, options?: CallOptions): Promise<Read<RuleList, Mode>> {
    return this.#connection.json("PUT", PATH, { ...options, body: change });
  }

  /** What they would have done to past reviews. Nothing is saved. */
  async preview({ rules }: Written<RuleList>, options?: CallOptions): Promise<RulesPreview> {
    const body = { rules, dry_run: true };
    return (await this.#connection.json<{ preview: RulesPreview }>("PUT", PATH, { ...options, body })).preview;
  }
}
