/** Who is asking, and what came with the request besides its body. */
export interface Caller {
  actor: string;
  idempotencyKey?: string;
  /** The body as it was received. */
  raw?: string;
}

export const SYSTEM: Caller = { actor: "holdshort" };
