declare global {
  var earlyReads: Map<string, Promise<Response>> | undefined;
}

/**
 * Asks for what the queue shows first while the page's scripts are still loading. Each address is the one that tRPC
 * will make, and none of these answers depends on the name that the browser signs with.
 */
export const EARLY_READS_SCRIPT = `{
  const [, page, id] = location.pathname.split("/");
  const reads = (self.earlyReads = new Map());
  const read = (path, input) => {
    const url = "/api/trpc/" + path + (input ? "?input=" + encodeURIComponent(JSON.stringify(JSON.stringify(input))) : "");
    const answer = fetch(url);
    answer.catch(() => {});
    reads.set(url, answer);
    return answer;
  };
  const readQueue = async () => {
    read("me");
    if (id) read("reviews.evidence", { review_id: decodeURIComponent(id) });
    if (location.search) return;
    const list = read("reviews.list", { status: "open", limit: 100, cursor: "", direction: "forward" });
    read("fixes.causes", { direction: "forward" });
    if (id) return;
    const [{ review_id, session_id }] = JSON.parse((await (await list).clone().json()).result.data).items;
    read("reviews.evidence", { review_id });
    if (session_id) read("sessions.timeline", { session_id, from: 0 });
  };
  if (page === "reviews") readQueue().catch(() => {});
}`;

/** Each early answer serves once. */
export function takeEarlyRead(url: string): Promise<Response> | undefined {
  const answer = globalThis.earlyReads?.get(url);
  globalThis.earlyReads?.delete(url);
  return answer;
}

export function awaitsEarlyReads(): boolean {
  return Boolean(globalThis.earlyReads?.size);
}

/** Call it when the page hears of a change: an answer that nothing has taken yet may be out of date. */
export function dropEarlyReads(): void {
  globalThis.earlyReads = undefined;
}
