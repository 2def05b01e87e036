/** What a browser is called until its user gives a name, so that claims tell it from the others. */
export function unnamedOperator(tag: string): string {
  return `operator #${tag}`;
}

export function withoutBrowserTag(actor: string): string {
  return actor.replace(/^operator #\d+$/, "operator");
}
