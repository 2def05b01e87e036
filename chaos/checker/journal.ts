import type { Operation, Payload, Trace } from "./store.ts";

/** One request as its client sent it, and the answer. `status` is 0 where there was none. */
export interface Exchange {
  actor: string;
  method: string;
  path: string;
  request: string;
  status: number;
  answer: string;
  /** False where the connection was gone before the answer came. */
  delivered: boolean;
}

export interface Request {
  session_id?: string;
  agent?: string;
  note?: string;
  title?: string;
  questions?: { title: string }[];
  result?: string;
  error?: { message: string };
  output?: Partial<Payload>;
  patch?: Operation[];
  revert_to?: number;
  expected_seq?: number;
  lease_id?: string;
}

export interface Answer {
  status: number;
  delivered: boolean;
  body: { code?: string; seq?: number; decided_by?: string; lease?: Lease };
}

/** One write, with the answers to all the times that it was sent. */
export interface Write {
  mark: string;
  route: string;
  /** The session, or for a decision the review. */
  target: string;
  actor: string;
  request: Request;
  answers: Answer[];
}

/** A session as some answer showed it. */
export interface Sighting {
  session_id: string;
  seq: number;
  payload: Payload;
}

export interface Lease {
  lease_id: string;
  stage: string;
  effect_key: string;
  /** With a patch, it has no payload. */
  session: Sighting;
  payload_tag?: string;
  base_tag?: string;
  patch?: Operation[];
}

export interface Told {
  writes: Map<string, Write>;
  leases: Map<string, Lease>;
  /** Each time that one was sent. */
  grants: (Lease & { cameWithStep: boolean })[];
  sightings: Sighting[];
  /** Of every answer, those inside a batch too. */
  statuses: { status: number; what: string }[];
}

type Body = Answer["body"] & Partial<Sighting> & { session?: Sighting; items?: Lease[]; results?: Answer[] };

export function isAcknowledgement({ status }: Answer): boolean {
  return status >= 200 && status < 300;
}

/** A 429, like a 503 or silence, leaves open whether the write was made. */
export function isRefusal({ status, delivered }: Answer): boolean {
  return delivered && status >= 400 && status < 500 && status !== 429;
}

export function readJournal(journal: Exchange[]): Told {
  const told: Told = { writes: new Map(), leases: new Map(), grants: [], sightings: [], statuses: [] };
  for (const { actor, method, path, request, status, answer, delivered } of journal) {
    const body: Body = answer.startsWith("{") ? JSON.parse(answer) : {};
    const [collection = "", id = "", route = collection] = path.replace("/api/v1/", "").split("/");
    const note = (write: Pick<Write, "route" | "target" | "request">, given: Answer): void => {
      const mark = markIn(write.route, write.request);
      const known = told.writes.get(mark) ?? { ...write, mark, actor, answers: [] };
      known.answers.push(given);
      told.writes.set(mark, known);
      if (given.body.lease) told.grants.push({ ...given.body.lease, cameWithStep: true });
    };
    told.statuses.push({ status, what: `${method} ${path}` });

    if (body.payload) told.sightings.push(body as Sighting);
    if (body.session) told.sightings.push(body.session);
    if (collection === "leases") {
      for (const lease of body.items ?? []) told.grants.push({ ...lease, cameWithStep: false });
    } else if (collection === "steps") {
      const { steps } = JSON.parse(request) as { steps: { session_id: string; step: Request }[] };
      for (const [index, { session_id, step }] of steps.entries()) {
        const result = body.results?.[index];
        if (result) told.statuses.push({ status: result.status, what: `a batched step of ${session_id}` });
        note({ route, target: session_id, request: step }, { status: 0, body: {}, ...result, delivered });
      }
    } else if (method === "POST" && route !== "answers") {
      const sent: Request = JSON.parse(request);
      note({ route, target: sent.session_id ?? id, request: sent }, { status, body, delivered });
    }
  }
  // A repeat may show a lease again after its session has moved, and the first showing is what it began from.
  for (const lease of told.grants.toSorted((a, b) => b.session.seq - a.session.seq))
    told.leases.set(lease.lease_id, lease);
  return told;
}

function markIn(route: string, request: Request): string {
  const trace = request.output?.trail?.[0] ?? (request.patch?.[0]?.value as Trace | undefined);
  const marks: Record<string, string | undefined> = {
    sessions: request.session_id,
    steps: request.error?.message ?? trace?.mark,
    effects: request.result,
    reviews: request.title,
    questions: request.questions?.[0]?.title,
  };
  return marks[route] ?? request.note ?? `unmarked ${JSON.stringify(request)}`;
}
