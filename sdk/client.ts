import { Audit } from "./client/audit.ts";
import { Calls } from "./client/calls.ts";
import { Cases, Decisions } from "./client/cases.ts";
import { Comments } from "./client/comments.ts";
import { Connection } from "./client/connection.ts";
import { Delegations } from "./client/delegations.ts";
import { ExternalIds } from "./client/external-ids.ts";
import { Causes, Fixes } from "./client/fixes.ts";
import { Handoffs } from "./client/handoffs.ts";
import { Keys } from "./client/keys.ts";
import { Leases } from "./client/leases.ts";
import { Marks } from "./client/marks.ts";
import { Notifications } from "./client/notifications.ts";
import { Pipelines } from "./client/pipelines.ts";
import { Reviews } from "./client/reviews.ts";
import { Rules } from "./client/rules.ts";
import { Sessions } from "./client/sessions.ts";
import { SpotChecks } from "./client/spot-checks.ts";
import { Teams } from "./client/teams.ts";
import { Threads } from "./client/threads.ts";
import type { ClientOptions, Numbers } from "./client/types.ts";

export { DEFAULT_URL } from "./client/connection.ts";
export type { Listing } from "./client/listing.ts";
export type { CallOptions, ClientOptions, Numbers, WaitOptions } from "./client/types.ts";
export { HoldshortError } from "./errors.ts";

export interface Client<Mode extends Numbers = "native"> {
  /** Where the server and its dashboard are. */
  readonly url: string;
  readonly sessions: Sessions<Mode>;
  readonly reviews: Reviews<Mode>;
  readonly cases: Cases<Mode>;
  readonly decisions: Decisions<Mode>;
  readonly calls: Calls<Mode>;
  readonly threads: Threads;
  readonly causes: Causes;
  readonly fixes: Fixes<Mode>;
  readonly comments: Comments;
  readonly marks: Marks;
  readonly spotChecks: SpotChecks;
  readonly notifications: Notifications;
  readonly teams: Teams;
  readonly handoffs: Handoffs<Mode>;
  readonly pipelines: Pipelines<Mode>;
  readonly leases: Leases<Mode>;
  readonly audit: Audit<Mode>;
  readonly keys: Keys;
  readonly rules: Rules<Mode>;
  readonly delegations: Delegations<Mode>;
  readonly externalIds: ExternalIds<Mode>;
}

export function createClient<Mode extends Numbers = "native">(options: ClientOptions<Mode> = {}): Client<Mode> {
  const connection = new Connection(options);
  return {
    url: connection.url,
    sessions: new Sessions(connection),
    reviews: new Reviews(connection),
    cases: new Cases(connection),
    decisions: new Decisions(connection),
    calls: new Calls(connection),
    threads: new Threads(connection),
    causes: new Causes(connection),
    fixes: new Fixes(connection),
    comments: new Comments(connection),
    marks: new Marks(connection),
    spotChecks: new SpotChecks(connection),
    notifications: new Notifications(connection),
    teams: new Teams(connection),
    handoffs: new Handoffs(connection),
    pipelines: new Pipelines(connection),
    leases: new Leases(connection),
    audit: new Audit(connection),
    keys: new Keys(connection),
    rules: new Rules(connection),
    delegations: new Delegations(connection),
    externalIds: new ExternalIds(connection),
  };
}
