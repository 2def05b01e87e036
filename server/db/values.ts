/** Builds a statement's text and its values together, so that no value is ever written into the text. */
export class Values {
  readonly list: unknown[] = [];

  add(value: unknown): string {
    return `$${this.list.push(value)}`;
  }
}
