import { createHmac } from "node:crypto";
import type { z } from "zod";
import type { JsonObject } from "../../core/json/json.ts";
import { stringifyJson } from "../../core/json/text.ts";
import { NameHolders } from "../../core/masking/holders.ts";
import { detached, finder, KnownSecrets, type Reach, type Secret } from "../../core/masking/known.ts";
import { masker } from "../../core/masking/mask.ts";
import { type Field, fieldsOf, walkEach, walkMessage, withFields } from "../../core/masking/message.ts";
import { PLAIN_MASK } from "../../core/masking/patterns.ts";
import { atOnce, endsPiece, type Pieces } from "../../core/masking/pieces.ts";
import type { Place } from "../../core/masking/places.ts";
import { type Leaf, type Memo, type Visitor, walkContainer } from "../../core/masking/walk.ts";
import { type Entry, type EntryOf, entry } from "../../core/protocol/entry.ts";
import type { EntryRef } from "../store/history.ts";

const BYTES_WHEN_EMPTY = 4000;
const BYTES_OF_A_MASK = 200;

export type ForkPoint = NonNullable<EntryOf<"start">["forked_from"]>;

/** One session's secrets under one set of rules, and the masks that stand for them. */
export class Vault {
  readonly envelope: Place;
  /** Tells its rules from others. */
  readonly rules: string;
  readonly known = new KnownSecrets();
  readonly holders = new NameHolders();
  /** The last entry that it has learned from. */
  ref: EntryRef | undefined;
  forkedFrom: ForkPoint | undefined;
  /** The last entry that brought a secret, until the text that was stored before it has been masked again. Else 0. */
  late = 0;
  /** How much history it has read since it was last stored. */
  unsavedBytes = 0;
  /** It passed over an entry that could not be read, which may yet be mended. */
  isPartial = false;
  private readonly key: string;
  private readonly inherited: Secret[] = [];
  private readonly given = new Map<string, Leaf>();
  private givenBytes = 0;
  private secretsGiven = 0;
  private readonly learned: Memo = new WeakMap();
  private readonly holdsNothingNew: Memo = new WeakMap();
  private masking: Visitor | undefined;

  constructor(envelope: Place, key = "", rules = "") {
    this.envelope = envelope;
    this.key = key;
    this.rules = rules;
  }

  /** About how much of the heap it takes. */
  get bytes(): number {
    return BYTES_WHEN_EMPTY + this.known.bytes + this.holders.bytes + this.givenBytes;
  }

  /** Says whether the entry may have made a secret that shows only in the payload after it. */
  *learn(added: Entry, seq = added.seq): Pieces<boolean> {
    const root = this.envelope.child("payload");
    if (added.kind === "start") {
      this.forkedFrom = added.forked_from;
      this.holders.note("", added.payload, root);
    }
    const learner = this.learner(seq);
    yield* walkEach(fieldsOf(entry, added), () => learner);
    let needsPayload = false;
    for (const operation of added.patch ?? []) {
      if (this.holders.follow(operation, root)) needsPayload = true;
      if (endsPiece()) yield;
    }
    return needsPayload;
  }

  /** For the payload after an entry that needs it. `earlier` is one that it has learned from before. */
  *learnPayload(seq: number, payload: JsonObject, earlier?: JsonObject): Pieces<void> {
    const root = this.envelope.child("payload");
    this.holders.note("", payload, root);
    yield* walkContainer(payload, root, this.learner(seq, this.learned), earlier);
  }

  /** Takes in secrets that were learned before. Those without a seq are of the session that it was forked from. */
  *add(secrets: Iterable<Secret>): Pieces<void> {
    for (const secret of secrets) {
      if (secret.seq === undefined) this.inherited.push(secret);
      this.keep(secret.value, secret.reach, secret.seq);
      if (endsPiece(secret.value, 10)) yield;
    }
  }

  /** What its session's own entries held, up to this one. */
  ownSecrets(upTo = Number.POSITIVE_INFINITY): Secret[] {
    return [...this.known.values.values()].filter(({ seq }) => seq !== undefined && seq <= upTo);
  }

  /** As it was when it had learned from no later entry. */
  *asOf(seq: number): Pieces<Vault> {
    const earlier = new Vault(this.envelope, this.key, this.rules);
    yield* earlier.add([...this.inherited, ...this.ownSecrets(seq)]);
    return earlier;
  }

  /** Collects in `passing` the secrets that only one message holds, such as a dry run's. They are not kept. */
  scout(passing: KnownSecrets): Visitor {
    const memo: Memo = {
      get: (container) => this.holdsNothingNew.get(container),
      set: (container, kept) => passing.values.size === 0 && this.holdsNothingNew.set(container, kept),
    };
    return finder(this.envelope, (value, reach) => this.known.has(value, reach) || passing.add(value, reach), memo);
  }

  masker(passing?: KnownSecrets): Visitor {
    if (passing?.values.size) return masker(this.envelope, [this.known, passing], (secret) => this.maskOf(secret));
    this.masking ??= masker(this.envelope, [this.known], (secret) => this.maskOf(secret));
    return this.masking;
  }

  /** For text that is stored, and must come out alike in every session that fails alike. */
  plainMasker<Message>(schema?: z.ZodType<Message>, message?: Message): Visitor {
    return atOnce(this.plainMaskerFor(schema ? fieldsOf(schema, message as Message) : []));
  }

  /** It also knows the secrets that these fields hold. */
  *plainMaskerFor(fields: Field[]): Pieces<Visitor> {
    const passing = new KnownSecrets();
    const scout = this.scout(passing);
    yield* walkEach(fields, () => scout);
    return masker(this.envelope, [this.known, passing], () => PLAIN_MASK);
  }

  maskPlainly<Message>(schema: z.ZodType<Message>, message: Message): Message {
    return walkMessage(schema, message, this.plainMasker(schema, message));
  }

  /** Of a mask that it has given. */
  secretOf(mask: string): Leaf | undefined {
    return this.given.get(mask);
  }

  /** Another replica may have shown any of its secrets. */
  *giveEveryMask(): Pieces<void> {
    const secrets = [...this.known.values.values()];
    for (const { value } of secrets.slice(this.secretsGiven)) {
      this.maskOf(value);
      if (endsPiece(value, 10)) yield;
    }
    this.secretsGiven = secrets.length;
  }

  private learner(seq: number, memo?: Memo): Visitor {
    const found = (value: Leaf, reach: Reach): void => {
      if (this.keep(value, reach, seq)) this.late = seq;
    };
    return { ...finder(this.envelope, found, memo), meet: this.holders.note.bind(this.holders) };
  }

  private keep(value: Leaf, reach: Reach, seq?: number): boolean {
    const isNew = this.known.add(value, reach, seq);
    if (isNew) this.masking = undefined;
    return isNew;
  }

  private maskOf(secret: Leaf): string {
    const text = stringifyJson(secret);
    const mask = `[masked:${createHmac("sha256", this.key).update(text).digest("hex").slice(0, 12)}]`;
    if (!this.given.has(mask)) {
      this.given.set(mask, detached(secret));
      this.givenBytes += BYTES_OF_A_MASK + text.length * 2;
    }
    return mask;
  }
}

/** A message as a person may see it, given its fields. Each is masked by the vault of the session that it belongs to. */
export function* masked<Message>(
  schema: z.ZodType<Message>,
  message: Message,
  vaultOf: (sessionId: string | undefined) => Vault,
  fields = fieldsOf(schema, message),
): Pieces<Message> {
  const passing = new KnownSecrets();
  const visitors = new Map<Vault, Visitor>();
  const walk = (visitorOf: (vault: Vault) => Visitor) =>
    walkEach(fields, (sessionId) => {
      const vault = vaultOf(sessionId);
      return visitors.get(vault) ?? (visitors.set(vault, visitorOf(vault)).get(vault) as Visitor);
    });
  yield* walk((vault) => vault.scout(passing));
  // A scout meets whatever a masker would hide, so without any secret there is nothing to do.
  if (passing.values.size === 0 && [...visitors.keys()].every(({ known }) => known.values.size === 0)) return message;
  visitors.clear();
  const values = yield* walk((vault) => vault.masker(passing));
  return values.every((value, index) => value === fields[index]?.value) ? message : withFields(schema, message, values);
}
