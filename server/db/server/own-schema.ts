import pg from "pg";
import { StartupError } from "../../startup-error.ts";
import { MIGRATION_LOCK } from "../migrate.ts";
import { homeSchema } from "../schema.ts";
import { parametersOf, withParameters } from "./url.ts";

/** Makes the schema that `?schema=` names if need be, and gives a URL whose connections search it alone. */
export async function urlForSchema(client: pg.Client, url: string): Promise<string> {
  const { schema, options = process.env.PGOPTIONS ?? "" } = parametersOf(url);
  if (!schema) return url;
  if (!/^[^"\0]+$/.test(schema) || Buffer.byteLength(schema) > 63)
    throw new StartupError("The schema in DATABASE_URL must be a name of at most 63 bytes, without quotes.");
  await refuseToLeaveData(client, schema);
  const name = pg.escapeIdentifier(schema);
  // CREATE SCHEMA IF NOT EXISTS would need the right to create schemas at every start.
  if (!(await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema])).rowCount)
    await client
      .query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); CREATE SCHEMA IF NOT EXISTS ${name}`)
      .catch(({ message }: Error) => {
        throw new StartupError(`The schema ${schema} does not exist, and cannot be made: ${message}.`);
      });
  // A pooler may not pass options on, so they are sent only where the role's own search path will not do.
  if ((await homeSchema(client)) === schema) return url;
  return withParameters(url, { options: `${options} -c search_path=${name.replace(/[\\\s]/g, "\\$&")}`.trim() });
}

/** Versions before this migration ignored `?schema=`, and what they stored must not seem to be lost. */
async function refuseToLeaveData(client: pg.Client, schema: string): Promise<void> {
  const { rowCount } = await client.query(
    `SELECT FROM pg_tables WHERE tablename = 'holdshort_migrations' HAVING NOT bool_or(schemaname = $1)
       AND bool_or(schemaname = 'public' AND pg_has_role(tableowner, 'USAGE'))`,
    [schema],
  );
  if (!rowCount || (await client.query("SELECT FROM public.holdshort_migrations WHERE name = '0019_access'")).rowCount)
    return;
  throw new StartupError(
    `An earlier version of Holdshort keeps its data in the schema public, and DATABASE_URL names ${schema}. ` +
      "Take schema= out of the URL to go on with that data. Once it is upgraded, another schema can be used beside it.",
  );
}
