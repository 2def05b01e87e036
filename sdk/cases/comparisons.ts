const ABSENT = /(?:undefined\b|void 0|null\b|""|'')/.source;
const NO_TEXT = /[^\s"'`+]/.source;

/**
 * Whether a function's own text compares the value of this name, looks it up or adds it. No trap can tell those from
 * passing it on. To ask only whether it is there, or to join it to a text, does not count.
 */
export function comparesByName(code: (...given: never[]) => unknown, name: string): boolean {
  if (!/^[A-Za-z_]\w*$/.test(name)) return false;
  const value = `(?<![\\w$.])(?:[\\w$]+\\??\\.)*${name}(?![\\w$]|\\??\\.)`;
  const uses = [
    `(?<!typeof )${value}\\s*[!=]==?(?!=|\\s*${ABSENT})`,
    `[!=]==?\\s*${value}`,
    `(?:switch\\s*|\\.(?:includes|indexOf|has|get))\\(\\s*${value}\\s*\\)`,
    `[\\w$)\\]}.]\\[${value}\\]`,
    `${value} in `,
    `${value}\\s*\\+\\s*${NO_TEXT}`,
    `${NO_TEXT}\\s*\\+=?\\s*${value}`,
  ];
  return new RegExp(uses.join("|")).test(String(code));
}
