import { Command } from "commander";
import type { Person, PersonWithLink } from "../core/protocol/admin/people.ts";
import type { Problem } from "../core/protocol/common.ts";
import { StartupError } from "../server/startup-error.ts";
import { type AdminConnection, withLocalAdmin } from "./local-admin.ts";
import { DEFAULT_DATA_DIR } from "./location.ts";

export function adminCommand(): Command {
  const admin = new Command("admin").description("get back in, whether or not a server is running");
  admin
    .command("reset <email>")
    .description("print a one-time link that sets this person's password, reactivating them if need be")
    .option("--data <dir>", "the embedded database's folder, unless DATABASE_URL is set", DEFAULT_DATA_DIR)
    .action((email: string, { data }: { data: string }) => withLocalAdmin(data, (server) => reset(server, email)));
  return admin;
}

async function reset(server: AdminConnection, email: string): Promise<void> {
  const { items: people } = await call<{ items: Person[] }>(server, "GET", "/people");
  const person = people.find((one) => one.email === email.trim().toLowerCase());
  if (!person) {
    const admins = people.filter(({ role }) => role === "admin").map((one) => one.email);
    const hint = admins.length
      ? `The admins are ${admins.join(", ")}.`
      : "There is no admin yet: `holdshort serve --auth` prints a link that makes one.";
    throw new StartupError(`Nobody has the address ${email}. ${hint}`);
  }
  const path = `/people/${person.person_id}`;
  if (person.status === "deactivated") await call(server, "PUT", path, { active: true });
  const { link } = await call<PersonWithLink>(server, "POST", `${path}/link`);
  console.log(`Set a new password for ${person.email} (${person.role}) at ${link.url}`);
  console.log("The link works once. If the server is at another address, change that part of it.");
}

async function call<Answer>(server: AdminConnection, method: string, path: string, body?: object): Promise<Answer> {
  const headers = { authorization: `Bearer ${server.apiKey}` };
  const response = await fetch(`${server.url}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  const answer: unknown = await response.json();
  if (!response.ok) throw new StartupError((answer as Problem).detail);
  return answer as Answer;
}
