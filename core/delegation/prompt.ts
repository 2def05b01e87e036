import { shorten } from "../json/describe.ts";
import type { Json, JsonObject } from "../json/json.ts";
import { parseJson } from "../json/text.ts";
import { type HandoffSpec, handoffSpec, SPEC_VERSION } from "../protocol/delegation.ts";
import { fieldErrorsOf } from "../protocol/parse.ts";
import { listErrors } from "../refusal.ts";
import { inlineJson, isInert } from "./inline.ts";

const OPEN = `<execution_handoff_spec version="${SPEC_VERSION}">`;
const CLOSE = "</execution_handoff_spec>";
const HEADINGS = [
  "## 1. EXECUTION TARGET & INTENT",
  "## 2. FORMAL STATE & INVARIANTS",
  "## 3. IMMUTABLE INTERFACE CONTRACT / INPUT DATA",
  "## 4. NEGATIVE CONSTRAINTS (EXPLICIT BOUNDARIES)",
  "## 5. DETERMINISTIC ACCEPTANCE CRITERIA",
] as const;
const BULLET = {
  target: "- Target Subsystem: ",
  intent: "- Execution Intent: ",
  pattern: "- Architectural Pattern: ",
  constraints: "- Runtime Constraints: ",
  dependencies: "- Upstream Dependencies: ",
  interface: "- Interface: ",
  state: "- Input Data: ",
  forbidden: "- FORBIDDEN PATTERNS: ",
  excluded: "- EXCLUDED SCOPE: ",
  criterion: "- [ ] ",
  check: "  - Check: ",
} as const;
const NONE = "none";
const FENCED = "as follows";
const FENCE = "```";

export function renderSpec(spec: HandoffSpec): string {
  const { pattern, constraints, dependencies } = spec.invariants;
  const state = Object.entries(spec.state).map(([path, value]) => inlineJson({ [path]: value }));
  const sections = [
    [BULLET.target + writeText(spec.target), BULLET.intent + writeText(spec.intent)],
    [
      ...bullets(BULLET.pattern, pattern === null ? [] : [writeText(pattern)]),
      ...bullets(BULLET.constraints, constraints.map(writeText)),
      ...bullets(BULLET.dependencies, dependencies.map(writeText)),
    ],
    [...interfaceLines(spec.interface), ...bullets(BULLET.state, state)],
    [
      ...bullets(BULLET.forbidden, spec.forbidden_patterns.map(writeText)),
      ...bullets(BULLET.excluded, spec.excluded_scope.map(writeText)),
    ],
    spec.criteria.flatMap(({ text, ...check }) => [
      BULLET.criterion + writeText(text),
      BULLET.check + inlineJson(check),
    ]),
  ];
  return [OPEN, sections.map((lines, index) => [HEADINGS[index], ...lines].join("\n")).join("\n\n"), CLOSE].join("\n");
}

function bullets(bullet: string, values: string[]): string[] {
  return (values.length > 0 ? values : [NONE]).map((value) => bullet + value);
}

/** Ordinary text stands as it is, and any other as a JSON string. */
function writeText(text: string): string {
  const isPlain = /^[^"#~`-]/.test(text) && text === text.trim() && text !== NONE && isInert(text);
  return isPlain ? text : inlineJson(text);
}

/** Types read best with their line breaks, which they keep unless a line could pass for structure. */
function interfaceLines(contract: Json): string[] {
  const lines = typeof contract === "string" ? contract.split("\n") : [];
  if (lines.length > 0 && lines.every((line) => isInert(line) && !/^\s*[#~-]/.test(line))) {
    return [BULLET.interface + FENCED, FENCE, ...lines, FENCE];
  }
  return bullets(BULLET.interface, contract === null ? [] : [inlineJson(contract)]);
}

/** Reads a spec from its prompt text or its JSON, or throws what is wrong with it. */
export function parseSpec(text: string): HandoffSpec {
  const trimmed = text.trim();
  const parsed = handoffSpec.safeParse(trimmed.startsWith("{") ? parseJson(trimmed) : readPrompt(new Lines(trimmed)));
  if (parsed.success) return parsed.data;
  throw new SyntaxError(`This is not a handoff spec: ${listErrors(fieldErrorsOf(parsed.error))}`);
}

function readPrompt(lines: Lines): unknown {
  lines.expect(OPEN);
  lines.expect(HEADINGS[0]);
  const target = readText(lines.after(BULLET.target));
  const intent = readText(lines.after(BULLET.intent));
  lines.expect(HEADINGS[1]);
  const pattern = lines.after(BULLET.pattern);
  const invariants = {
    pattern: pattern === NONE ? null : readText(pattern),
    constraints: lines.list(BULLET.constraints).map(readText),
    dependencies: lines.list(BULLET.dependencies).map(readText),
  };
  lines.expect(HEADINGS[2]);
  const contract = readInterface(lines);
  const state = Object.fromEntries(lines.list(BULLET.state).flatMap((line) => Object.entries(readObject(line))));
  lines.expect(HEADINGS[3]);
  const forbidden_patterns = lines.list(BULLET.forbidden).map(readText);
  const excluded_scope = lines.list(BULLET.excluded).map(readText);
  lines.expect(HEADINGS[4]);
  const criteria: JsonObject[] = [];
  while (lines.isAt(BULLET.criterion)) {
    criteria.push({ text: readText(lines.after(BULLET.criterion)), ...readObject(lines.after(BULLET.check)) });
  }
  lines.expect(CLOSE);
  lines.expectEnd();
  const boundaries = { forbidden_patterns, excluded_scope, criteria };
  return { version: SPEC_VERSION, target, intent, invariants, interface: contract, state, ...boundaries };
}

function readText(written: string): Json {
  return written.startsWith('"') ? parseJson(written) : written;
}

function readObject(written: string): JsonObject {
  if (written.startsWith("{")) return parseJson(written) as JsonObject;
  throw new SyntaxError(`This is not a handoff spec: ${shorten(written)} should be a JSON object`);
}

function readInterface(lines: Lines): Json {
  const written = lines.after(BULLET.interface);
  if (written === FENCED) return lines.fenced();
  return written === NONE ? null : parseJson(written);
}

class Lines {
  private readonly lines: string[];
  private at = 0;

  constructor(text: string) {
    this.lines = text.split(/\r?\n/);
  }

  isAt(start: string): boolean {
    while (this.lines[this.at] === "") this.at += 1;
    return this.lines[this.at]?.startsWith(start) === true;
  }

  after(start: string): string {
    if (!this.isAt(start)) throw this.fault(`should start with ${start.trim()}`);
    return this.lines[this.at++]?.slice(start.length) ?? "";
  }

  expect(line: string): void {
    if (!this.isAt(line) || this.lines[this.at] !== line) throw this.fault(`should be ${line}`);
    this.at += 1;
  }

  expectEnd(): void {
    if (this.isAt("")) throw this.fault("comes after the closing tag");
  }

  list(bullet: string): string[] {
    const values = [this.after(bullet)];
    while (this.isAt(bullet)) values.push(this.after(bullet));
    return values.filter((value) => value !== NONE);
  }

  fenced(): string {
    this.expect(FENCE);
    const end = this.lines.indexOf(FENCE, this.at);
    if (end === -1) throw this.fault("is in a fence that never closes");
    const text = this.lines.slice(this.at, end).join("\n");
    this.at = end + 1;
    return text;
  }

  private fault(reason: string): SyntaxError {
    return new SyntaxError(`This is not a handoff spec: line ${this.at + 1} ${reason}`);
  }
}
