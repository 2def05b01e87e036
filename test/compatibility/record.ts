// Records what a release promises. See docs/compatibility.md.
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { EXPORT_FORMAT } from "../../core/protocol/admin/data.ts";
import { readReleased, releasedFile, SURFACES } from "./released.ts";
import { sampleFolder } from "./sample/files.ts";
import { makeSample } from "./sample/make.ts";
import { breaks, toOutline } from "./surface/part.ts";

const { replace } = parseArgs({ options: { replace: { type: "boolean" } } }).values;

for (const [name, read] of Object.entries(SURFACES)) {
  const today = await read();
  const broken = replace ? [] : breaks(readReleased(name), today);
  if (broken.length > 0) {
    console.error(`Not recording ${name}, since it breaks what was released:\n${broken.join("\n")}`);
    process.exit(1);
  }
  writeFileSync(releasedFile(name), toOutline(today));
  console.log(`Recorded ${name}`);
}

if (replace || !existsSync(sampleFolder(EXPORT_FORMAT))) {
  await makeSample(sampleFolder(EXPORT_FORMAT));
  console.log(`Recorded the sample of format ${EXPORT_FORMAT}`);
}
