import type pg from "pg";
import type { Rules } from "../../core/protocol/admin/rule.ts";
import { type CompiledRule, compileRules } from "../../core/rules/compile.ts";
import { parseStored } from "../store/history.ts";
import type { StoredSetting } from "../store/stored-settings.ts";

export const RULES: StoredSetting<Rules> = { name: "rules", initial: { rules: [] } };

// xmin changes with every save, so the text is sent and compiled only then.
const SQL =
  "SELECT xmin::text AS stamp, CASE WHEN xmin::text <> $2 THEN value END AS value FROM settings WHERE name = $1";

interface Known {
  stamp: string;
  rules: CompiledRule[];
}

const NONE: Known = { stamp: "", rules: [] };

/** The rules, compiled. */
export class Rulebook {
  private readonly pool: pg.Pool;
  private known = NONE;

  constructor(pool: pg.Pool) {
    this.pool = pool;
  }

  /** For a commit that has the database compare the stamp. */
  lastRead(): Known {
    return this.known;
  }

  /** It asks each time, so that once a save has answered, no replica goes by the old rules. */
  async current(): Promise<CompiledRule[]> {
    const { known } = this;
    const { rows } = await this.pool.query<{ stamp: string; value: string | null }>(SQL, [RULES.name, known.stamp]);
    const [row] = rows;
    if (!row) this.known = NONE;
    else if (row.value === null) return known.rules;
    else if (row.stamp !== this.known.stamp)
      this.known = { stamp: row.stamp, rules: compileRules(parseStored<Rules>(row.value).rules) };
    return this.known.rules;
  }
}
