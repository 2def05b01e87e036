/** Lines that put a first review in the queue of the server at `origin`. */
export function curlLines(origin: string, needsKey: boolean): string {
  const key = needsKey ? ' -H "Authorization: Bearer $HOLDSHORT_API_KEY"' : "";
  return `id=first-run-$(date +%s)
curl ${origin}/api/v1/sessions${key} -H 'content-type: application/json' -d '{
  "session_id": "'$id'",
  "user_context": {"user_id": "u-7", "originating_task": "qualify_lead"}}'
curl ${origin}/api/v1/sessions/$id/steps${key} -H 'content-type: application/json' -d '{
  "agent": "enrich", "status": "failed",
  "error": {"message": "The CRM timed out"}}'`;
}

export function sdkLines(origin: string): string {
  return `import { createClient } from "@holdshort/sdk";

const { sessions } = createClient({ url: "${origin}" });
const { session_id } = await sessions.start({
  user_context: { user_id: "u-7", originating_task: "qualify_lead" },
});
await sessions.step(session_id, {
  agent: "enrich", status: "failed", error: { message: "The CRM timed out" },
});`;
}
