import pg from "pg";

/** What a step adds to the payload's `trail`. A worker's also says what its code was given. */
export interface Trace {
  mark: string;
  saw?: string[];
  answer?: string | null;
}

export interface Payload {
  trail: Trace[];
  edits: string[];
}

export interface Operation {
  op: string;
  path: string;
  value?: unknown;
}

/** The fields of a stored entry that the checker reads. */
export interface Entry {
  session_id: string;
  seq: number;
  kind: string;
  actor: string;
  note?: string;
  payload?: Payload;
  patch?: Operation[];
  result?: { output: Partial<Payload> } | null;
  error?: { message: string };
  effects?: { result?: string }[];
  opens?: { review_id: string; kind: string; title: string }[];
  review_id?: string;
  answer?: string;
  parent?: number;
  epoch?: number;
  branch?: string;
  stage?: string;
}

export interface Store {
  sessions: { session_id: string; status: string; seq: number }[];
  /** In the order of `seq`. */
  entries: Entry[];
  reviews: { review_id: string; session_id: string; decision: { actor: string; note: string | null } | null }[];
}

export async function readStore(databaseUrl: string): Promise<Store> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    const sessions = await client.query("SELECT session_id, status, seq FROM sessions");
    const entries = await client.query("SELECT session_id, seq, body::json FROM entries ORDER BY session_id, seq");
    const reviews = await client.query("SELECT review_id, session_id, decision::json FROM reviews");
    return {
      sessions: sessions.rows,
      entries: entries.rows.map(({ body, ...key }) => ({ ...body, ...key })),
      reviews: reviews.rows,
    };
  } finally {
    await client.end();
  }
}

export function traceOf({ kind, patch, result }: Entry): Trace | undefined {
  return kind === "step" ? (result?.output.trail?.[0] ?? (patch?.[0]?.value as Trace | undefined)) : undefined;
}

/** The mark of the write that made an entry, or null for an entry that the server adds by itself. */
export function markOf(entry: Entry): string | null | undefined {
  const [opened] = entry.opens ?? [];
  switch (entry.kind) {
    case "start":
      return entry.session_id;
    case "step":
      return entry.error?.message ?? traceOf(entry)?.mark;
    case "effect":
      return entry.effects?.[0]?.result;
    case "review":
      return opened?.kind === "flagged" || opened?.kind === "question" ? opened.title : null;
    case "edit":
      return entry.patch?.[0]?.value as string | undefined;
    case "revert":
      // A decision's note is on its last entry only.
      return entry.review_id ? null : entry.note;
    case "merge":
    case "lease_lost":
      return null;
    default:
      return entry.note;
  }
}

export function placeOf({ session_id, seq, kind }: Entry): string {
  return `the ${kind} at seq ${seq} of ${session_id}`;
}
