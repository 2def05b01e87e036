import { createHmac } from "node:crypto";
import type { z } from "zod";
import type { JsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { KnownSecrets } from "../../core/masking/known.ts";
import { masker } from "../../core/masking/mask.ts";
import { walkMessage } from "../../core/masking/message.ts";
import { PLAIN_MASK } from "../../core/masking/patterns.ts";
import { type MaskingRules, Place } from "../../core/masking/places.ts";
import type { Leaf, Visitor } from "../../core/masking/walk.ts";
import { payload } from "../../core/protocol/common.ts";
import type { Entry } from "../../core/protocol/entry.ts";
import { entry } from "../../core/protocol/entry.ts";
import type { Mark } from "../store/history.ts";

/** One session's secrets under one set of rules, and the masks that stand for them. */
export class Vault {
  readonly rules: MaskingRules;
  readonly known = new KnownSecrets();
  /** The last entry that it has learned from. */
  mark: Mark | undefined;
  private readonly envelope: Place;
  private readonly key: string;
  private readonly given = new Map<string, Leaf>();
  private readonly learned: Visitor["memo"] = new WeakMap();
  private masking: Visitor | undefined;
  private holdsNothingNew: Visitor["memo"] = new WeakMap();

  constructor(rules: MaskingRules, key: string) {
    this.rules = rules;
    this.envelope = Place.envelope(rules);
    this.key = key;
  }

  /** `after` is the payload that the entry led to, for one that `hidesItsSecrets`. */
  learn(added: Entry, after?: JsonObject): void {
    const before = this.known.values.size;
    const learner = this.known.learner(this.envelope);
    walkMessage(entry, added, learner);
    if (after) walkMessage(payload, after, { ...learner, memo: this.learned });
    if (this.known.values.size > before) this.masking = undefined;
  }

  /** Collects in `passing` the secrets that only one message holds, such as a dry run's. They are not kept. */
  scout(passing: KnownSecrets): Visitor {
    return { ...passing.learner(this.envelope, this.known), memo: this.holdsNothingNew };
  }

  /** Call it straight after scouting. */
  masker(passing?: KnownSecrets): Visitor {
    if (passing?.values.size) {
      this.holdsNothingNew = new WeakMap();
      return masker(this.envelope, [this.known, passing], (secret) => this.maskOf(secret));
    }
    this.masking ??= masker(this.envelope, [this.known], (secret) => this.maskOf(secret));
    return this.masking;
  }

  /** For text that is stored, and must come out alike in every session that fails alike. */
  plainMasker<Message>(schema?: z.ZodType<Message>, message?: Message): Visitor {
    const passing = new KnownSecrets();
    if (schema) walkMessage(schema, message as Message, passing.learner(this.envelope, this.known));
    return masker(this.envelope, [this.known, passing], () => PLAIN_MASK);
  }

  maskPlainly<Message>(schema: z.ZodType<Message>, message: Message): Message {
    return walkMessage(schema, message, this.plainMasker(schema, message));
  }

  secretOf(mask: string): Leaf | undefined {
    if (!this.given.has(mask)) for (const secret of this.known.values.values()) this.maskOf(secret);
    return this.given.get(mask);
  }

  private maskOf(secret: Leaf): string {
    const mask = `[masked:${createHmac("sha256", this.key).update(stringifyJson(secret)).digest("hex").slice(0, 12)}]`;
    this.given.set(mask, secret);
    return mask;
  }
}
