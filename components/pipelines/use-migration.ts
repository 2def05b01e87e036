import { useEffect, useRef, useState } from "react";
import { useTRPCClient } from "@/components/api/trpc.ts";
import type { Page } from "@/core/protocol/common.ts";
import type { MigrationResult } from "@/core/protocol/migration.ts";

export interface MigrationProgress {
  dry: boolean;
  status: "running" | "done" | "stopped";
  results: MigrationResult[];
  /** How many sessions it is likely to cover. */
  expected: number;
  error?: unknown;
}

interface Migration {
  progress: MigrationProgress | undefined;
  start(options: { dry: boolean; expected: number; note?: string }): Promise<void>;
  /** Takes effect after the page that is under way. */
  stop(): void;
}

export function useMigration(name: string, from: string | undefined, to: string): Migration {
  const client = useTRPCClient();
  const [progress, setProgress] = useState<MigrationProgress>();
  const stopping = useRef(false);
  useEffect(
    () => () => {
      stopping.current = true;
    },
    [],
  );

  const start: Migration["start"] = async ({ dry, expected, note }) => {
    stopping.current = false;
    let results: MigrationResult[] = [];
    let cursor: string | null = null;
    try {
      do {
        setProgress({ dry, expected, results, status: "running" });
        const page: Page<MigrationResult> = await client.pipelines.migrate.mutate({
          name,
          from,
          to,
          dry_run: dry,
          note,
          cursor,
        });
        results = [...results, ...page.items];
        cursor = page.next_cursor;
      } while (cursor && !stopping.current);
      setProgress({ dry, expected, results, status: cursor ? "stopped" : "done" });
    } catch (error) {
      setProgress({ dry, expected, results, status: "stopped", error });
    }
  };
  return {
    progress,
    start,
    stop: () => {
      stopping.current = true;
    },
  };
}
