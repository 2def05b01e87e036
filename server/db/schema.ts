import type pg from "pg";

/**
 * Where Holdshort's tables are, or are to be made. Tables further along the search path count only if this role may
 * write to them: otherwise they are another Holdshort's. Empty if the role may use no schema on its path.
 */
export async function homeSchema(client: pg.Pool | pg.ClientBase): Promise<string> {
  const { rows } = await client.query<{ name: string | null }>(`SELECT coalesce((
    SELECT nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relname = 'sessions' AND has_table_privilege(c.oid, 'INSERT')
      AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('holdshort_migrations'))
    ), current_schema()) AS name`);
  return rows[0]?.name ?? "";
}
