import { sensitivePaths } from "@/core/protocol/admin/masking.ts";

/** One sentence about the first line that is no path, with the path that was probably meant. */
export function pathMistake(text: string): string | undefined {
  const lines = text.split("\n").map((line) => line.trim());
  const place = lines.findIndex((line) => line !== "" && !sensitivePaths.element.safeParse(line).success);
  const line = lines[place];
  if (line === undefined) return undefined;
  const keys = line.split(line.includes("/") ? "/" : /^\$|[.[\]]/).filter(Boolean);
  if (keys[0] !== "payload" && keys[0] !== "user_context") keys.unshift("payload");
  const meant = `/${keys.join("/")}`.replace(/~(?![01])/g, "~0");
  return `Line ${place + 1} of the paths, “${line}”, is not a full path, so write it as ${meant}.`;
}
