/** One segment of a route. The three that a URL cannot hold would silently address another route. */
export function segment(value: string, name: string): string {
  if (typeof value !== "string" || value === "" || value === "." || value === "..") {
    throw new TypeError(`${name} must be text other than "", "." and "..", but is ${JSON.stringify(value)}`);
  }
  return encodeURIComponent(value);
}
