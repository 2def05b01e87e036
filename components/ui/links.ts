export function sessionHref(sessionId: string, at?: number): string {
  return `/sessions/${encodeURIComponent(sessionId)}${at === undefined ? "" : `?at=${at}`}`;
}

export function exportHref(sessionId: string): string {
  return `/api/v1/sessions/${encodeURIComponent(sessionId)}/export`;
}

export function reviewHref(reviewId: string): string {
  return `/reviews/${encodeURIComponent(reviewId)}`;
}
