import type { AttachRequest } from "../../core/protocol/handoff.ts";
import type {
  CreateReviewRequest,
  DecisionAnswer,
  DecisionRequest,
  Review,
  ReviewQuery,
  ReviewSummary,
} from "../../core/protocol/reviews/review.ts";
import type {
  ClaimNextRequest,
  ClaimRequest,
  TriageAnswer,
  TriageRequest,
} from "../../core/protocol/reviews/teamwork.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read, WaitOptions, Written } from "./types.ts";

export type ReviewRef = string | { review_id: string; session?: { seq: number; session_id?: string } | null };

type Choice = Written<Omit<DecisionRequest, "expected_seq"> & { expected_seq?: number }>;

export class Reviews<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Asks a person a question. It starts a session if need be, which then ends with the decision. */
  create(body: Written<CreateReviewRequest>, options?: CallOptions): Promise<Read<Review, Mode>> {
    return this.#connection.json("POST", "/reviews", { ...options, body, writesTo: body?.session_id });
  }

  /** Gives the review once it is decided, or as it stands when the time is up. */
  wait(review: ReviewRef, options?: WaitOptions): Promise<Read<Review, Mode>> {
    return this.#connection.poll(`${pathOfReview(review)}/wait`, (now) => now.status !== "open", options);
  }

  get(review: ReviewRef, options?: CallOptions): Promise<Read<Review, Mode>> {
    return this.#connection.json("GET", pathOfReview(review), options);
  }

  list(query?: ReviewQuery, options?: CallOptions): Listing<Read<ReviewSummary, Mode>> {
    return listing(this.#connection, "/reviews", query, options);
  }

  /** Records the handoff that a review keeps as a step of a session, or with a `user_context` of a new one. */
  attach(review: ReviewRef, body: Written<AttachRequest>, options?: CallOptions): Promise<Read<DecisionAnswer, Mode>> {
    return this.#connection.json("POST", `${pathOfReview(review)}/attach`, {
      ...options,
      body,
      writesTo: body?.session_id,
    });
  }

  /** `expected_seq` is required, unless `review` came from `get`: then it is the seq that was read. */
  decide(review: ReviewRef, request: Choice, options?: CallOptions): Promise<Read<DecisionAnswer, Mode>> {
    const body = typeof review === "string" ? request : { expected_seq: review.session?.seq, ...request };
    const writesTo = typeof review === "string" ? undefined : review.session?.session_id;
    return this.#connection.json("POST", `${pathOfReview(review)}/decision`, { ...options, body, writesTo });
  }

  /** Tells others to leave a review alone for a time. Claim again to keep it. */
  claim(review: ReviewRef, body: ClaimRequest = {}, options?: CallOptions): Promise<Read<ReviewSummary, Mode>> {
    return this.#connection.json("POST", `${pathOfReview(review)}/claim`, { ...options, body });
  }

  /** Claims the first open review that matches and is nobody else's. Null if there is none. */
  async claimNext(body: ClaimNextRequest = {}, options?: CallOptions): Promise<Read<ReviewSummary, Mode> | null> {
    type Answer = { review: Read<ReviewSummary, Mode> | null };
    return (await this.#connection.json<Answer>("POST", "/claims", { ...options, body })).review;
  }

  async release(review: ReviewRef, options?: CallOptions): Promise<void> {
    await this.#connection.json("DELETE", `${pathOfReview(review)}/claim`, options);
  }

  /** Sets the assignee, priority or due time of those that are still open. */
  triage(body: TriageRequest, options?: CallOptions): Promise<TriageAnswer> {
    return this.#connection.json("POST", "/triage", { ...options, body });
  }
}

export function pathOfReview(review: ReviewRef): string {
  return `/reviews/${segment(typeof review === "string" ? review : review?.review_id, "A review_id")}`;
}
