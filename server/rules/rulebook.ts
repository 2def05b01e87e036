import type pg from "pg";
import type { Rules } from "../../core/protocol/admin/rule.ts";
import { type CompiledRule, compileRules } from "../../core/rules/compile.ts";
import { paced } from "../pacing.ts";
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
  /** Requests that meet new rules together share one compilation. */
  private compiling: { stamp: string; rules: Promise<CompiledRule[]> } | undefined;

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
    if (row?.value === null) return known.rules;
    const read = row ? { stamp: row.stamp, rules: await this.compiled(row.stamp, row.value) } : NONE;
    this.known = read;
    return read.rules;
  }

  private compiled(stamp: string, text: string): Promise<CompiledRule[]> {
    if (this.compiling?.stamp !== stamp)
      this.compiling = { stamp, rules: paced(compileRules(parseStored<Rules>(text).rules)) };
    return this.compiling.rules;
  }
}
