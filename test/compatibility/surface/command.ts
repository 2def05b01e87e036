import { Command } from "commander";
import { newPart, type Part, partOf } from "./part.ts";

/** The real program, caught as it is about to read its arguments. */
export async function todaysCommand(): Promise<Command> {
  const { parseAsync } = Command.prototype;
  let program: Command;
  Command.prototype.parseAsync = async function () {
    program = this;
    return this;
  };
  try {
    await import("../../../cli/main.ts");
  } finally {
    Command.prototype.parseAsync = parseAsync;
  }
  return program;
}

export function commandSurface(command: Command): Part {
  const part = newPart();
  command.registeredArguments.forEach(({ required, variadic }, index) => {
    part.parts.set(`argument ${index + 1}`, newPart(...(variadic ? ["repeats"] : [])));
    if (required) part.facts.add(`requires argument ${index + 1}`);
  });
  for (const option of command.options.filter(({ hidden }) => !hidden)) {
    const name = option.long ?? option.short;
    const { facts } = partOf(part, name);
    if (option.short) facts.add(option.short);
    if (option.required || option.optional) facts.add("takes a value");
    if (option.required) facts.add("requires a value");
    if (option.defaultValue !== undefined) facts.add(`default ${JSON.stringify(option.defaultValue)}`);
    for (const choice of option.argChoices ?? []) facts.add(JSON.stringify(choice));
    if (option.mandatory) part.facts.add(`requires ${name}`);
  }
  for (const sub of command.commands) {
    for (const name of [sub.name(), ...sub.aliases()]) part.parts.set(name, commandSurface(sub));
  }
  return part;
}
