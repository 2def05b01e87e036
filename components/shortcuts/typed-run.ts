export interface KeyPress {
  key: string;
  ctrlKey: boolean;
  metaKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  repeat: boolean;
  timeStamp: number;
}

/** A longer pause ends a run. */
const PAUSE_MS = 1500;

/**
 * Characters that were typed one after another and ran no shortcut. The next one is more of the same text, so the `a`
 * of a reason that missed its field must not approve.
 */
export class TypedRun {
  #until = Number.NEGATIVE_INFINITY;
  /** Set while the run is one key pressed over and over, which is someone trying a shortcut again. */
  #onlyKey: string | undefined;

  /** Takes note of a key that ran no shortcut. */
  add(press: KeyPress): void {
    if (!isCharacter(press) || press.repeat) return;
    const begins = press.timeStamp >= this.#until;
    // By itself, a space scrolls or presses a button.
    if (begins && press.key === " ") return;
    this.#onlyKey = begins || press.key === this.#onlyKey ? press.key : undefined;
    this.#until = press.timeStamp + PAUSE_MS;
  }

  includes(press: KeyPress): boolean {
    // Someone whose keys do nothing must still get help.
    if (press.key === "?") return false;
    return isCharacter(press) && press.timeStamp < this.#until && press.key !== this.#onlyKey;
  }

  readonly end = (): void => {
    this.#until = Number.NEGATIVE_INFINITY;
  };

  /** Ends the run at a key that sends the text or leaves it. */
  endAt({ key, shiftKey }: KeyPress): void {
    if (key === "Enter" ? !shiftKey : /^(Escape|Tab|ArrowUp|ArrowDown)$/.test(key)) this.end();
  }
}

function isCharacter({ key, ctrlKey, metaKey }: KeyPress): boolean {
  return key.length === 1 && !ctrlKey && !metaKey;
}
