export function sessionHref(sessionId: string, at?: number): string {
  return `/sessions/${encodeURIComponent(sessionId)}${at === undefined ? "" : `?at=${at}`}`;
}

export function exportHref(sessionId: string): string {
  return `/api/v1/sessions/${encodeURIComponent(sessionId)}/export`;
}

export function reviewHref(reviewId: string): string {
  return `/reviews/${encodeURIComponent(reviewId)}`;
}

export function fixHref(fixId: string): string {
  return `/fixes/${encodeURIComponent(fixId)}`;
}

export function pipelineHref(name: string): string {
  return `/pipelines/${encodeURIComponent(name)}`;
}

export function sessionsHref(pipeline: string, version: string, status: "running" | "waiting"): string {
  return `/sessions?${new URLSearchParams({ pipeline, version, status })}`;
}
