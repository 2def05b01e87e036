import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { everyPage } from "@/components/api/pages.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";
import type { PipelineVersion } from "@/core/protocol/pipeline.ts";

type Client = ReturnType<typeof useTRPCClient>;

/** Totals would be outdated by every step, and a worker stops without a hint, so these follow a timer instead. */
export function usePolled<Data>(
  key: (string | null | undefined)[],
  read: (client: Client) => Promise<Data>,
  everyMs: number | false = 2000,
): UseQueryResult<Data> {
  const client = useTRPCClient();
  return useQuery({
    queryKey: ["pipelines", ...key],
    queryFn: () => read(client),
    refetchInterval: everyMs,
    staleTime: 0,
  });
}

export function useDefinition(name: string, version: string): UseQueryResult<PipelineVersion> {
  return usePolled(["version", name, version], (client) => client.pipelines.version.query({ name, version }), false);
}

export function useFourEyes(name: string, version: string): boolean {
  const read = (client: Client): Promise<boolean> => client.pipelines.needsTwoPeople.query({ name, version });
  return usePolled(["four eyes", name, version], read, false).data === true;
}

export function usePipelineNames(everyMs: number | false): string[] | undefined {
  const { data } = usePolled(["names"], (client) => everyPage((page) => client.pipelines.list.query(page)), everyMs);
  return data?.map(({ name }) => name);
}
