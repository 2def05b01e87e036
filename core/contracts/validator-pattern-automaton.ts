import type { Assertion, Atom, Part, Subject } from "./validator-pattern-syntax.ts";

/** One with neither `takes` nor `holds` leads straight on. One that leads nowhere is a match. */
interface State {
  id: number;
  takes?: Atom;
  holds?: Assertion;
  next: State[];
}

/** All the states that a text has led to, with where each character has taken them before. */
interface Threads {
  states: State[];
  /** A match ended just before the character that led here. */
  matched: boolean;
  onward: Map<number, Threads>;
}

/** What the automata of one pattern share. */
interface Making {
  looks: Map<Part, Assertion>;
  /** Throws once there are too many parts. */
  count(): void;
}

/** A bit for each must fit in one number, beside a character. */
const MOST_ASSERTIONS = 32;
const NO_CHARACTER = 0x110000;
/** In states and moves. Past this, what is remembered is dropped and worked out again. */
const MOST_REMEMBERED = 2000;

/** Advances all of its states together, so it never backtracks. */
export class Automaton {
  readonly #backwards: boolean;
  readonly #making: Making;
  readonly #assertions: Assertion[] = [];
  readonly #start: State;
  /** By state, the last move in which it was reached. */
  readonly #reachedIn: number[] = [];
  #moves = 0;
  #known = new Map<string, Threads>();
  #remembered = 0;

  constructor(part: Part, backwards: boolean, making: Making) {
    this.#backwards = backwards;
    this.#making = making;
    this.#start = this.#build(part, this.#state([]));
  }

  /** Whether it matches anywhere. Given `ends`, it goes on instead, and marks each place at which a match ends. */
  run(subject: Subject, ends?: Uint8Array): boolean {
    const { text } = subject;
    let threads = this.#threads([], false);
    for (let at = this.#backwards ? text.length : 0; ; ) {
      const code = (this.#backwards ? codePointBefore(text, at) : text.codePointAt(at)) ?? NO_CHARACTER;
      let holding = 0;
      for (const holds of this.#assertions) holding = holding * 2 + (holds(subject, at) ? 1 : 0);
      const move = holding * (NO_CHARACTER + 1) + code;
      let onward = threads.onward.get(move);
      if (!onward) {
        onward = this.#advance(threads, subject, at, code);
        threads.onward.set(move, onward);
      }
      threads = onward;
      if (threads.matched && !ends) return true;
      if (threads.matched && ends) ends[at] = 1;
      if (code === NO_CHARACTER) return false;
      at += (this.#backwards ? -1 : 1) * (code > 0xffff ? 2 : 1);
    }
  }

  #advance({ states }: Threads, subject: Subject, at: number, code: number): Threads {
    const move = ++this.#moves;
    const [reached, advanced] = [[...states], [] as State[]];
    let matched = false;
    // A match may begin at any place.
    for (let state: State | undefined = this.#start; state; state = reached.pop()) {
      if (this.#reachedIn[state.id] === move) continue;
      this.#reachedIn[state.id] = move;
      matched ||= state.next.length === 0;
      const goesOn = state.takes ? code !== NO_CHARACTER && state.takes(code) : (state.holds?.(subject, at) ?? true);
      if (goesOn) for (const next of state.next) (state.takes ? advanced : reached).push(next);
    }
    return this.#threads(advanced, matched);
  }

  #threads(states: State[], matched: boolean): Threads {
    if (this.#remembered++ > MOST_REMEMBERED + 2 * this.#reachedIn.length) {
      this.#known = new Map();
      this.#remembered = 0;
    }
    const name = `${matched} ${new Uint32Array(states.map(({ id }) => id)).sort()}`;
    let threads = this.#known.get(name);
    if (!threads) {
      threads = { states, matched, onward: new Map() };
      this.#known.set(name, threads);
      this.#remembered += states.length;
    }
    return threads;
  }

  #state(next: State[], test: Pick<State, "takes" | "holds"> = {}): State {
    const { takes, holds } = test;
    if (holds && !this.#assertions.includes(holds) && this.#assertions.push(holds) > MOST_ASSERTIONS)
      throw new Error(`it has more than ${MOST_ASSERTIONS} anchors and look-arounds`);
    return { id: this.#reachedIn.push(0) - 1, takes, holds, next };
  }

  /** The first state of what matches `part`, and then goes on to `next`. */
  #build(part: Part, next: State): State {
    if ("sequence" in part) {
      const parts = this.#backwards ? part.sequence : part.sequence.toReversed();
      return parts.reduce((then, inner) => this.#build(inner, then), next);
    }
    if ("repeated" in part) {
      const { repeated, least, most } = part;
      let first = most === Infinity ? this.#state([next]) : next;
      if (most === Infinity) first.next.push(this.#build(repeated, first));
      else for (let more = least; more < most; more++) first = this.#state([this.#build(repeated, first), next]);
      for (let needed = 0; needed < least; needed++) first = this.#build(repeated, first);
      return first;
    }
    this.#making.count();
    if ("choices" in part) return this.#state(part.choices.map((choice) => this.#build(choice, next)));
    return this.#state([next], "look" in part ? { holds: this.#look(part) } : part);
  }

  /** One pass finds every place where a look-around holds. That of a look-ahead runs from the end of the text. */
  #look(part: Extract<Part, { look: Part }>): Assertion {
    const known = this.#making.looks.get(part);
    if (known) return known;
    const body = new Automaton(part.look, part.ahead, this.#making);
    const holds: Assertion = (subject, at) => {
      let places = subject.found.get(part);
      if (!places) {
        places = new Uint8Array(subject.text.length + 1);
        body.run(subject, places);
        subject.found.set(part, places);
      }
      return (places[at] === 1) !== part.negated;
    };
    this.#making.looks.set(part, holds);
    return holds;
  }
}

function codePointBefore(text: string, at: number): number | undefined {
  const pair = text.codePointAt(at - 2) ?? 0;
  return pair > 0xffff ? pair : at > 0 ? text.charCodeAt(at - 1) : undefined;
}
