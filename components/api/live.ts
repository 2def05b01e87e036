import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState, useSyncExternalStore } from "react";
import { awaitsEarlyReads, dropEarlyReads } from "@/components/api/early-reads.ts";
import { useNewMasking } from "@/components/api/me.ts";
import { createRefresher } from "@/components/api/refresh.ts";
import { useTRPCClient } from "@/components/api/trpc.ts";

export type Connection = "connecting" | "live" | "offline";

const RECONNECT_MS = 2000;
/** A stream's first hint has everything read again, so the queue gets this long to draw what it read early. */
const EARLY_READS_MS = 500;

function onBrowserChange(listener: () => void): () => void {
  const events = ["visibilitychange", "online", "offline"];
  for (const event of events) window.addEventListener(event, listener, true);
  return () => {
    for (const event of events) window.removeEventListener(event, listener, true);
  };
}

/** Keeps every query on the page current. Call it once. */
export function useLiveUpdates(): Connection {
  const client = useTRPCClient();
  const queryClient = useQueryClient();
  const [connection, setConnection] = useState<Connection>("connecting");
  // A browser allows six connections to a host, so hidden tabs give theirs up. A change of network
  // reconnects, which shows at once whether the server can still be reached.
  const browser = useSyncExternalStore(
    onBrowserChange,
    () => (document.hidden ? "hidden" : navigator.onLine ? "online" : "offline"),
    () => "hidden",
  );

  const newMasking = useNewMasking();
  useEffect(() => {
    // What was read for other pages would show, masked by the old rules, until it had been read again.
    if (newMasking !== undefined) queryClient.removeQueries({ type: "inactive" });
  }, [newMasking, queryClient]);

  useEffect(() => {
    if (browser === "hidden") return;
    const refresh = createRefresher(queryClient);
    let subscription: { unsubscribe(): void } | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function reconnectSoon(): void {
      setConnection("offline");
      // A stream does not say why it ended. If the login did, this call leads to sign-in.
      client.me.query().catch(() => undefined);
      clearTimeout(timer);
      timer = setTimeout(() => {
        subscription?.unsubscribe();
        connect();
      }, RECONNECT_MS);
    }

    function connect(): void {
      let isOpen = true;
      const lost = (): void => {
        if (isOpen) reconnectSoon();
      };
      const stream = client.live.changes.subscribe(undefined, {
        onData(hint) {
          clearTimeout(timer);
          setConnection("live");
          dropEarlyReads();
          refresh(hint);
        },
        onConnectionStateChange: ({ error }) => error && lost(),
        onError: lost,
        onStopped: lost,
      });
      subscription = {
        unsubscribe() {
          isOpen = false;
          stream.unsubscribe();
        },
      };
    }

    timer = setTimeout(connect, awaitsEarlyReads() ? EARLY_READS_MS : 0);
    return () => {
      clearTimeout(timer);
      subscription?.unsubscribe();
    };
  }, [browser, client, queryClient]);

  return connection;
}
