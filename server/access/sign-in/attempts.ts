import { Refusal } from "../../../core/refusal.ts";
import type { Prisma } from "../../db/generated/client.ts";
import { shortHash } from "../../ids.ts";
import type { Runtime } from "../../runtime.ts";
import { countAttempt } from "../people-sql.ts";

const WINDOW_SECONDS = 15 * 60;
const MOST = { address: 30, account: 10, mail: 3, sign_on: 300 };

type Counter = keyof typeof MOST;

// Hashed, since people type passwords into the email field.
function subjectOf(counter: Counter, name: string): string {
  return `${counter}:${shortHash(name)}`;
}

export async function spendAttempt({ database }: Runtime, counter: Counter, name: string): Promise<void> {
  const { count, seconds_left } = await countAttempt(database.prisma, subjectOf(counter, name), WINDOW_SECONDS);
  if (count <= MOST[counter]) return;
  const minutes = Math.ceil(seconds_left / 60);
  throw new Refusal("too_many_attempts", `Too many attempts. Try again in ${minutes} minute${minutes > 1 ? "s" : ""}.`);
}

export async function forgetAttempts(tables: Prisma.TransactionClient, email: string): Promise<void> {
  await tables.signInAttempt.deleteMany({ where: { subject: subjectOf("account", email) } });
}

/** An attempt is counted first, so that guesses sent at once cannot all pass, and given back if it was right. */
export async function limitGuesses<Result>(
  runtime: Runtime,
  { address, email }: { address: string; email: string },
  guess: () => Promise<Result>,
): Promise<Result> {
  await spendAttempt(runtime, "address", address);
  await spendAttempt(runtime, "account", email);
  const result = await guess();
  const { prisma } = runtime.database;
  await forgetAttempts(prisma, email);
  await prisma.signInAttempt.updateMany({
    where: { subject: subjectOf("address", address) },
    data: { count: { decrement: 1 } },
  });
  return result;
}
