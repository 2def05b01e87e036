/** How many times JSON may have been sent as a string inside JSON. */
const MOST_WRAPPINGS = 6;

/** A name, what languages and formats put between a name and its value, and then a quoted or a bare value. */
const MENTION =
  /(?<![a-z\d_])(user|session)[ _-]?id["'`*\]]{0,3}\s{0,40}(?:=>|[:=>])\*{0,2}\s{0,40}(?:(["'`])((?:\\.|[^\\\n]){1,3000}?)\2(?!\w)|([^\s"'`\\,;&<>(){}[\]]{1,500}))/gi;
const ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

export interface Mention {
  of: "user" | "session";
  id: string;
}

/**
 * The ids that a broken handoff gives. It is read as text, since a model may have put its object in a fence or among
 * prose, cut it short, or written it as Python or YAML.
 */
export function* mentionsIn(raw: string): Generator<Mention> {
  let text = raw;
  for (let wrappings = 0; wrappings <= MOST_WRAPPINGS; wrappings += 1) {
    for (const [, name = "", , quoted, bare = ""] of text.matchAll(MENTION)) {
      const of = name.toLowerCase() as Mention["of"];
      // A bare one may end a sentence.
      for (const id of quoted ? [unescaped(quoted)] : [bare, bare.replace(/[.!?]+$/, "")]) yield { of, id };
    }
    if (!text.includes("\\")) return;
    text = unescaped(text);
  }
}

function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, code: string | undefined, letter: string) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : (CONTROLS[letter] ?? letter),
  );
}
