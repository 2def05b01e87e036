import type { SpawnedServer } from "../../test/support/process.ts";

export const DATABASES = ["postgres", "embedded"] as const;
export type DatabaseKind = (typeof DATABASES)[number];

/** The built command, serving a database of its own. */
export interface Site {
  server: SpawnedServer;
  location: { url: string } | { dataDir: string };
  /** For files. It is removed with the site. */
  folder: string;
}

/** The timed part, which throws if its result is wrong. One that times itself gives its milliseconds. */
export type Timed = () => Promise<unknown>;

export interface Row<Tools> {
  feature: string;
  via: string;
  /** The usual size and what it counts, such as `[200, "steps"]`. */
  usual: [size: number, of: string];
  /** The timed part changes nothing, so one preparation serves all rounds. */
  repeats?: boolean;
  /** For a row that the database has no part in, or that only one of them can run. */
  only?: DatabaseKind;
  /** Not timed. */
  prepare(size: number, tools: Tools): Promise<Timed> | Timed;
}

/** Rows that share a server. */
export interface Table<Tools = unknown> {
  /** Arguments of `holdshort serve`. By default it serves no dashboard. */
  serve?: string[];
  /** For sizes that count all that a database holds: each size has a site of its own, set up with its `scale`. */
  apart?: boolean;
  setUp(site: Site, scale: 1 | 10): Promise<Tools>;
  tearDown?(tools: Tools): Promise<unknown>;
  rows: Row<Tools>[];
}

export function table<Tools>(definition: Table<Tools>): Table {
  return definition;
}
