import { isJsonObject } from "../../core/json/json.ts";
import { toNative } from "../../core/json/plain.ts";
import { parseOrNothing } from "../../core/json/text.ts";
import { HoldshortError } from "../errors.ts";
import type { ConnectionError, HttpResponse } from "../platform/http.ts";

const MOST_QUOTED = 200;
const NOT_TEXT = /[^\P{Cc}\t\n\r]|\uFFFD/u;

/** Holdshort's own refusal, or what else answered at its URL. */
export function errorIn({ status, location, text }: HttpResponse, url: string): HoldshortError {
  const body = parseOrNothing(text);
  if (isJsonObject(body) && typeof body.code === "string" && typeof body.detail === "string") {
    const { code, detail } = body;
    return new HoldshortError({ title: code, ...(toNative(body) as object), code, detail, status });
  }
  const advice =
    status >= 500 ? "A proxy in front of it may be unable to reach it. Check that it is running." : "Check the URL.";
  const detail =
    location && status >= 300 && status < 400
      ? `${url} redirects to ${quoted(location.replace(/[?#].*/, ""))}, where this request cannot safely follow. ` +
        "If Holdshort is there, give that as its URL."
      : `${url} answered ${status}, but not as Holdshort does. ${advice}${text.trim() && ` It sent: ${quoted(text)}`}`;
  return new HoldshortError({ title: "unexpected response", status, code: "unexpected_response", detail });
}

export function unreachable(cause: ConnectionError, url: string, wasReached: boolean): HoldshortError {
  const detail = wasReached
    ? `Holdshort at ${url} stopped answering (${cause.message}). Check that it is still running.`
    : `Cannot reach Holdshort at ${url} (${cause.message}). Start it with \`holdshort serve\` ` +
      "(`npm start` in its repository), or set HOLDSHORT_URL to where it runs.";
  return new HoldshortError({ title: "unreachable", status: 0, code: "unreachable", detail }, { cause });
}

function quoted(text: string): string {
  const start = text.slice(0, MOST_QUOTED).toWellFormed();
  return NOT_TEXT.test(text.slice(0, MOST_QUOTED)) ? "(bytes that are not text)" : start;
}
