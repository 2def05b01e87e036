import type pg from "pg";
import { MEGABYTE } from "../../core/limits.ts";
import { insertRows, UNLESS_PRESENT } from "../db/tables.ts";
import { Unfit } from "./records.ts";

/** In the order that their foreign keys need, each with what to do about a row that is there. */
const TABLES = {
  sessions: "",
  entries: "",
  snapshots: "",
  token_spends: "",
  reviews: "",
  comments: UNLESS_PRESENT,
  marks: "",
  spot_checks: "",
  delegations: "",
  external_ids: UNLESS_PRESENT,
  traces: UNLESS_PRESENT,
  audit_events: UNLESS_PRESENT,
};

type Table = keyof typeof TABLES;
type Row = Record<string, unknown>;

/**
 * The rows that a restore has yet to insert. `together` writes many in each statement, and gives up at the first that
 * does not fit. `apart` writes each at once, so that it can tell which do not, and take back their sessions alone.
 */
export class Batch {
  readonly client: pg.ClientBase;
  auditEventsAdded = 0;
  private readonly isApart: boolean;
  private rows: [Table, Row][] = [];
  private readonly changeable = new Map<string, Row>();
  private characters = 0;

  constructor(client: pg.ClientBase, way: "together" | "apart") {
    this.client = client;
    this.isApart = way === "apart";
  }

  async add(table: Table, fields: object): Promise<void> {
    const row: Row = { ...fields };
    this.rows.push([table, row]);
    if (table === "sessions" || table === "reviews")
      this.changeable.set(`${row.session_id}\n${table === "reviews" ? row.review_id : ""}`, row);
    for (const value of Object.values(row)) this.characters += typeof value === "string" ? value.length : 0;
    // A session's entries can only all be refused, so even `apart` they go together.
    if (this.characters > MEGABYTE || (this.isApart && table !== "entries")) await this.write();
  }

  /** Sets fields of a session, or of one of its reviews, whether or not it is written yet. False if there is none. */
  async change(
    { session_id, review_id }: { session_id: string; review_id?: string },
    fields: object,
  ): Promise<boolean> {
    const unwritten = this.changeable.get(`${session_id}\n${review_id ?? ""}`);
    if (unwritten) {
      Object.assign(unwritten, fields);
      return true;
    }
    const [table, andReview] = review_id === undefined ? ["sessions", ""] : ["reviews", "AND review_id = $3"];
    const columns = Object.keys(fields).join(", ");
    const sql = `UPDATE ${table} SET (${columns}) = (SELECT ${columns} FROM json_populate_record(NULL::${table}, $1))
      WHERE session_id = $2 ${andReview}`;
    const values = [JSON.stringify(fields), session_id, ...(review_id === undefined ? [] : [review_id])];
    return (await this.client.query(sql, values)).rowCount === 1;
  }

  async write(): Promise<void> {
    const unwritten = this.take();
    for (const [table, ifPresent] of Object.entries(TABLES)) {
      // A column that one row of a statement names is null in the others, in place of its default.
      const alike = new Map<string, Row[]>();
      for (const [, row] of unwritten.filter(([its]) => its === table)) {
        const columns = Object.keys(row).join();
        if (!alike.get(columns)?.push(row)) alike.set(columns, [row]);
      }
      for (const rows of alike.values()) {
        const added = await insertRows(this.client, table, rows, ifPresent);
        if (table === "audit_events") this.auditEventsAdded += added;
        if (table === "external_ids" && added < rows.length)
          throw new Unfit(`its id in ${rows[0]?.system} names another session here`);
      }
    }
  }

  /** Runs the loading of one session or record, which may `undo` itself. */
  async part(load: () => Promise<void>): Promise<void> {
    if (!this.isApart) return load();
    await this.client.query("SAVEPOINT part");
    await load();
    await this.client.query("RELEASE SAVEPOINT part");
  }

  /** Ends a part, so that a row of it that does not fit is known to be its own. */
  async endPart(): Promise<void> {
    if (this.isApart) await this.write();
  }

  async undo(): Promise<void> {
    if (!this.isApart) throw new Unfit("Its rows are mixed with others");
    this.take();
    await this.client.query("ROLLBACK TO SAVEPOINT part");
  }

  private take(): [Table, Row][] {
    const { rows } = this;
    this.rows = [];
    this.changeable.clear();
    this.characters = 0;
    return rows;
  }
}
