import { shorten } from "./describe.ts";
import { type Json, type JsonObject, setOwn } from "./json.ts";
import { JsonError, type JsonErrorCode } from "./json-error.ts";
import { numberFromText } from "./number.ts";
import { formatPointer } from "./pointer.ts";

/** An open container. An object has no `key` between one value and the next name. */
type Frame = { container: Json[] | JsonObject; key: string | undefined };

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?(?![\d.eE])/y;
const WORD = /[\w.+-]{1,40}/y;
const NOT_A_NUMBER = /^[+-]?(?:nan|inf|infinity)$/i;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids exactly these inside a string
const ESCAPE_OR_FAULT = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|[\\\x00-\x1f]/g;
const LITERALS = [true, false, null] as const;
const FOREIGN_WORDS = new Map([
  ["True", "True is Python's spelling; JSON writes true"],
  ["False", "False is Python's spelling; JSON writes false"],
  ["None", "None is Python's spelling; JSON writes null"],
  ["undefined", "JSON has no undefined; write null or leave the field out"],
]);

/** The offset of the quote that closes the string opened at `start`, or -1. */
export function closingQuote(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === 0x5c) before--;
    if ((end - before) % 2 === 1) return end;
  }
  return -1;
}

/** The careful way to read: it keeps each number's spelling, explains mistakes and never recurses. */
export class JsonReader {
  private readonly text: string;
  private readonly maxDepth: number;
  private readonly open: Frame[] = [];
  private offset = 0;

  constructor(text: string, maxDepth: number) {
    this.text = text;
    this.maxDepth = maxDepth;
  }

  read(): Json {
    if (this.peek() === undefined) this.fail("the text is empty");
    for (;;) {
      let value = this.beginValue();
      while (value !== undefined) {
        const frame = this.open.at(-1);
        if (frame) value = this.store(frame, value);
        else return this.peek() === undefined ? value : this.unexpected("the end of the text after the value");
      }
    }
  }

  /** Gives a whole value, or undefined when it has opened a container whose first value comes next. */
  private beginValue(): Json | undefined {
    const char = this.peek();
    if (char === '"') return this.readString();
    if (char !== "[" && char !== "{") return this.readWord();
    if (this.open.length >= this.maxDepth) this.fail(`it nests more than ${this.maxDepth} levels deep`, "too_deep");
    this.offset++;
    const frame: Frame = { container: char === "[" ? [] : {}, key: undefined };
    if (this.take(char === "[" ? "]" : "}")) return frame.container;
    this.open.push(frame);
    if (char === "{") this.readKey(frame);
    return undefined;
  }

  /** Gives the container if this value was its last. */
  private store(frame: Frame, value: Json): Json | undefined {
    const { container } = frame;
    const isArray = Array.isArray(container);
    const closer = isArray ? "]" : "}";
    const more = this.take(",");
    if (!more && !this.take(closer)) this.unexpected(`"," or "${closer}"`);
    if (isArray) container.push(value);
    else setOwn(container, frame.key as string, value);
    frame.key = undefined;
    if (!more) return this.open.pop()?.container;
    if (this.peek() === closer) this.fail(`a trailing comma before "${closer}" is not allowed`);
    if (!isArray) this.readKey(frame);
    return undefined;
  }

  private readKey(frame: Frame): void {
    if (this.peek() !== '"') this.unexpected("a field name in double quotes");
    frame.key = this.readString();
    if (!this.take(":")) this.unexpected('":" after the field name');
  }

  private readString(): string {
    const end = closingQuote(this.text, this.offset);
    if (end < 0) this.fail("a string is never closed; the text may have been cut off");
    const literal = this.text.slice(this.offset, end + 1);
    try {
      const value: string = JSON.parse(literal);
      this.offset = end + 1;
      return value;
    } catch (error) {
      for (const match of literal.matchAll(ESCAPE_OR_FAULT)) {
        if (match[0].length > 1) continue;
        this.offset += match.index;
        if (match[0] === "\\") this.fail("a backslash starts no valid escape; write a backslash itself as \\\\");
        this.fail(`a string holds a raw line break or control character; write it as ${JSON.stringify(match[0])}`);
      }
      throw error;
    }
  }

  private readWord(): Json {
    const number = this.match(NUMBER);
    if (number !== undefined) {
      this.offset += number.length;
      return numberFromText(number);
    }
    const word = this.match(WORD) ?? "";
    for (const literal of LITERALS) {
      if (word !== String(literal)) continue;
      this.offset += word.length;
      return literal;
    }
    if (NOT_A_NUMBER.test(word)) this.fail(`${word} is not a JSON number; send null or a string`, "not_a_number");
    if (/^[\d.+-]/.test(word)) this.fail(`${word} is not a well-formed number`);
    const advice = FOREIGN_WORDS.get(word);
    return advice ? this.fail(advice) : this.unexpected("a value");
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0];
  }

  private peek(): string | undefined {
    let char = this.text[this.offset];
    while (char === " " || char === "\n" || char === "\r" || char === "\t") char = this.text[++this.offset];
    return char;
  }

  private take(char: string): boolean {
    if (this.peek() !== char) return false;
    this.offset++;
    return true;
  }

  private unexpected(expected: string): never {
    const char = this.peek();
    if (char === undefined) this.fail(`expected ${expected}, but the text ends; it may have been cut off`);
    if (char === "'") this.fail("strings and field names take double quotes, not single quotes");
    if (char === "\uFEFF") this.fail("a byte order mark is not allowed; save the text as UTF-8 without one");
    if (/^\/[/*]/.test(this.text.slice(this.offset, this.offset + 2))) this.fail("comments are not allowed");
    this.fail(`expected ${expected}, but found ${JSON.stringify(this.match(WORD) ?? char)}`);
  }

  private fail(cause: string, code: JsonErrorCode = "invalid_json"): never {
    const { text, offset } = this;
    const path = formatPointer(
      this.open.flatMap<string | number>(({ container, key }) =>
        Array.isArray(container) ? container.length : (key ?? []),
      ),
    );
    let line = 1;
    let lineStart = 0;
    for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) {
      line++;
      lineStart = end + 1;
    }
    const column = offset - lineStart + 1;
    const place = `${path === "" ? "" : `${shorten(path, 120)}, `}line ${line}, column ${column}`;
    const verdict = code === "too_deep" ? "The JSON is too deep" : "Invalid JSON";
    throw new JsonError(code, `${verdict} at ${place}: ${cause}`, { path, offset, line, column });
  }
}
