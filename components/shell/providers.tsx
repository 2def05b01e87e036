"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useState } from "react";
import { createClient, isUnreachable, TRPCProvider } from "@/components/api/trpc.ts";
import { ToastProvider } from "@/components/ui/toast.tsx";

function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // A server on this machine answers even when the browser has no network.
        networkMode: "always",
        // Live hints say when to refetch.
        staleTime: 30_000,
        refetchOnWindowFocus: false,
        // Sharing rebuilds objects, which would lose a change of key order and a key named `__proto__`.
        structuralSharing: false,
        retry: (failures, error) => failures < 1 && isUnreachable(error),
      },
      mutations: { networkMode: "always" },
    },
  });
}

export function Providers({ children }: { children: ReactNode }): ReactNode {
  const [queryClient] = useState(createQueryClient);
  const [trpcClient] = useState(createClient);
  return (
    <QueryClientProvider client={queryClient}>
      <TRPCProvider trpcClient={trpcClient} queryClient={queryClient}>
        <NuqsAdapter>
          <ToastProvider>{children}</ToastProvider>
        </NuqsAdapter>
      </TRPCProvider>
    </QueryClientProvider>
  );
}
