const ESCAPE = '\x1b';
export const RESET = '\x1b[0m';

/** ASCII, box drawing and blocks, and the other one-column marks that the screens use. */
const MARKS = ' -~\u2500-\u259f·•…★☆←↑→↓×';

const NOT_SIMPLE = new RegExp(`[^${MARKS}\\n${ESCAPE}]|${ESCAPE}(?!\\[\\d+(?:;\\d+)*m)`);
const NOT_A_MARK = new RegExp(`[^${MARKS}]`);

/** Whether it is lines of one column a character, with no codes but those for colour. */
export function isSimple(text: string): boolean {
  return !NOT_SIMPLE.test(text);
}

/** The width of one simple line, or else nothing. It runs for every row, so it builds no strings. */
export function simpleWidth(text: string): number | undefined {
  if (!NOT_A_MARK.test(text)) return text.length;
  if (!isSimple(text) || text.includes('\n')) return undefined;

  let width = text.length;
  for (let at = text.indexOf(ESCAPE); at !== -1; at = text.indexOf(ESCAPE, at + 1))
    width -= text.indexOf('m', at) - at + 1;
  return width;
}

/** Whether its last style might spread to whatever follows. */
export function isLeftOpen(line: string): boolean {
  if (line.endsWith(RESET)) return false;
  const last = line.lastIndexOf(ESCAPE);
  return last !== -1 && !line.startsWith(RESET, last);
}
