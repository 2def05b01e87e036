import type { PageQuery } from "../../core/protocol/common.ts";
import type {
  ArtifactAnswer,
  ArtifactRequest,
  Delegation,
  DelegationRequest,
  DelegationSummary,
} from "../../core/protocol/delegation.ts";
import { type Criterion, runFunctions, toWireCriteria } from "../delegation/criteria.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read, Written } from "./types.ts";

type SessionRef = string | { session_id: string };
type DelegationRef = string | { delegation_id: string; session_id?: string };

export type Task<Artifact = never> = Written<Omit<DelegationRequest, "criteria">> & {
  criteria?: readonly Criterion<Artifact>[];
};

export type Returned<Artifact> = Written<Omit<ArtifactRequest, "artifact">> & {
  artifact: Artifact;
  /** The list that the delegation was made with. Its functions are run here, and their results sent. */
  criteria?: readonly Criterion<NoInfer<Artifact>>[];
};

export class Delegations<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  create(session: SessionRef, task: Task, options?: CallOptions): Promise<Read<Delegation, Mode>> {
    const body = { ...task, criteria: task.criteria && toWireCriteria(task.criteria) };
    return this.#connection.json("POST", listPath(session), { ...options, body });
  }

  get(delegation: DelegationRef, options?: CallOptions): Promise<Read<Delegation, Mode>> {
    return this.#connection.json("GET", pathOf(delegation), options);
  }

  list(session: SessionRef, query?: PageQuery, options?: CallOptions): Listing<Read<DelegationSummary, Mode>> {
    return listing(this.#connection, listPath(session), query, options);
  }

  async returnArtifact<Artifact>(
    delegation: DelegationRef,
    { criteria = [], ...request }: Returned<Artifact>,
    options?: CallOptions,
  ): Promise<ArtifactAnswer> {
    // With nothing to run, the artifact keeps its place among the session's writes.
    const checked = criteria.length === 0 ? [] : await runFunctions(criteria, request.artifact);
    return this.#connection.json("POST", `${pathOf(delegation)}/artifact`, {
      ...options,
      body: { ...request, results: [...(request.results ?? []), ...checked] },
      writesTo: typeof delegation === "string" ? undefined : delegation.session_id,
    });
  }
}

function listPath(session: SessionRef): string {
  return `/sessions/${segment(typeof session === "string" ? session : session?.session_id, "A session_id")}/delegations`;
}

function pathOf(delegation: DelegationRef): string {
  return `/delegations/${segment(typeof delegation === "string" ? delegation : delegation?.delegation_id, "A delegation_id")}`;
}
