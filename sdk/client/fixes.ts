import type { PageQuery } from "../../core/protocol/common.ts";
import type {
  Cause,
  CauseQuery,
  Fix,
  FixAnswer,
  FixQuery,
  FixRequest,
  FixResult,
  SavedFix,
  SaveFixRequest,
} from "../../core/protocol/reviews/fix.ts";
import type { Connection } from "./connection.ts";
import { type Listing, listing } from "./listing.ts";
import { segment } from "./segment.ts";
import type { CallOptions, Numbers, Read, Written } from "./types.ts";

type FixRef = string | { fix_id: string | null };
type SavedFixRef = string | { saved_fix_id: string };

export class Causes {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** The causes of open reviews, largest first. */
  list(query?: CauseQuery, options?: CallOptions): Listing<Cause> {
    return listing(this.#connection, "/causes", query, options);
  }
}

export class Fixes<Mode extends Numbers> {
  readonly #connection: Connection;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Makes one decision on the open reviews of a cause, or with `dry_run` previews it for each. */
  create(body: Written<FixRequest>, options?: CallOptions): Promise<Read<FixAnswer, Mode>> {
    return this.#connection.json("POST", "/fixes", { ...options, body });
  }

  get(fix: FixRef, options?: CallOptions): Promise<Read<Fix, Mode>> {
    return this.#connection.json("GET", pathOf(fix), options);
  }

  list(query?: FixQuery, options?: CallOptions): Listing<Read<Fix, Mode>> {
    return listing(this.#connection, "/fixes", query, options);
  }

  results(fix: FixRef, query?: PageQuery, options?: CallOptions): Listing<Read<FixResult, Mode>> {
    return listing(this.#connection, `${pathOf(fix)}/results`, query, options);
  }

  stop(fix: FixRef, options?: CallOptions): Promise<Read<Fix, Mode>> {
    return this.#connection.json("POST", `${pathOf(fix)}/stop`, options);
  }

  resume(fix: FixRef, options?: CallOptions): Promise<Read<Fix, Mode>> {
    return this.#connection.json("POST", `${pathOf(fix)}/resume`, options);
  }

  save(body: Written<SaveFixRequest>, options?: CallOptions): Promise<Read<SavedFix, Mode>> {
    return this.#connection.json("POST", "/saved-fixes", { ...options, body });
  }

  listSaved(query?: FixQuery, options?: CallOptions): Listing<Read<SavedFix, Mode>> {
    return listing(this.#connection, "/saved-fixes", query, options);
  }

  /** Lets a saved fix apply by itself, up to `daily_cap` reviews in 24 hours. Without a cap, stops that. */
  automate(saved: SavedFixRef, body: { daily_cap?: number }, options?: CallOptions): Promise<Read<SavedFix, Mode>> {
    return this.#connection.json("PUT", `${savedPathOf(saved)}/automatic`, { ...options, body });
  }

  async deleteSaved(saved: SavedFixRef, options?: CallOptions): Promise<void> {
    await this.#connection.json("DELETE", savedPathOf(saved), options);
  }
}

function pathOf(fix: FixRef): string {
  return `/fixes/${segment(typeof fix === "string" ? fix : (fix?.fix_id ?? ""), "A fix_id")}`;
}

function savedPathOf(saved: SavedFixRef): string {
  return `/saved-fixes/${segment(typeof saved === "string" ? saved : saved?.saved_fix_id, "A saved_fix_id")}`;
}
