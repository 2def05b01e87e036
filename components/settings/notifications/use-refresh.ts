import { useQueryClient } from "@tanstack/react-query";
import { useTRPC } from "@/components/api/trpc.ts";

export function useRefresh(): () => Promise<void> {
  const queryClient = useQueryClient();
  const filter = useTRPC().notifications.pathFilter();
  return () => queryClient.invalidateQueries(filter);
}
