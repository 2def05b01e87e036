import { Command, Option } from "commander";
import { ROLES, type Role } from "../core/protocol/access.ts";
import type { ApiKey } from "../core/protocol/admin/key.ts";
import { withLocalAdmin } from "./local-admin.ts";
import { DEFAULT_DATA_DIR } from "./location.ts";

interface CreateOptions {
  data: string;
  role: Role;
  name?: string;
  pipeline?: string[];
  mayReveal?: boolean;
}

export function keysCommand(): Command {
  const keys = new Command("keys").description("make, list and revoke keys, whether or not a server is running");
  const command = (usage: string, description: string): Command =>
    keys
      .command(usage)
      .description(description)
      .option("--data <dir>", "the embedded database's folder, unless DATABASE_URL is set", DEFAULT_DATA_DIR);

  command("create", "make a key and print it, this once")
    .addOption(new Option("--role <role>", "what it may do").choices(ROLES).makeOptionMandatory())
    .option("--name <name>", "its name on timelines and in the audit log")
    .option("--pipeline <name>", "limit it to this pipeline; may be repeated", collect)
    .option("--may-reveal", "let it reveal masked values (default: only an admin's key)")
    .action(create);
  command("list", "list keys, newest first").option("--json", "print a JSON line for each").action(list);
  command("revoke <key>", "revoke a key, given its id or name").action(revoke);
  return keys;
}

function collect(value: string, before: string[] = []): string[] {
  return [...before, value];
}

async function create({ data, role, name, pipeline, mayReveal }: CreateOptions): Promise<void> {
  const request = { role, name, pipelines: pipeline, may_reveal: mayReveal };
  console.log((await withLocalAdmin(data, ({ client }) => client.keys.create(request))).key);
}

function list({ data, json }: { data: string; json?: boolean }): Promise<void> {
  return withLocalAdmin(data, async ({ client }) => {
    for await (const key of client.keys.list()) console.log(json ? JSON.stringify(key) : lineFor(key));
  });
}

function lineFor({ key_id, prefix, role, name, pipelines, last_used_at, revoked_at }: ApiKey): string {
  const use = last_used_at ? `used ${last_used_at}` : "never used";
  const standing = revoked_at ? `revoked ${revoked_at}` : use;
  return [key_id, `${prefix}…`, role.padEnd(8), name, pipelines?.join(",") ?? "all pipelines", standing].join("  ");
}

async function revoke(idOrName: string, { data }: { data: string }): Promise<void> {
  const { name } = await withLocalAdmin(data, ({ client }) => client.keys.revoke(idOrName));
  console.log(`Revoked ${name}.`);
}
