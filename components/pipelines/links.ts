export function pipelineHref(name: string): string {
  return `/pipelines/${encodeURIComponent(name)}`;
}

export function sessionsHref(pipeline: string, version: string, status: "running" | "waiting"): string {
  return `/sessions?${new URLSearchParams({ pipeline, version, status })}`;
}
