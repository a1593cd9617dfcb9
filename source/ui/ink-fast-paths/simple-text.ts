const ESCAPE = '\x1b';

/** ASCII, box drawing and blocks, and the other one-column marks that the screens use. */
const MARKS = ' -~\u2500-\u259f·•…★☆←↑→↓×';

const NOT_SIMPLE = new RegExp(`[^${MARKS}\n${ESCAPE}]|${ESCAPE}(?!\\[\\d+(?:;\\d+)*m)`);

/** Whether it is lines of one column a character, with no codes but those for colour. */
export function isSimple(text: string): boolean {
  return !NOT_SIMPLE.test(text);
}

/** The width of one simple line, or else nothing. It runs for every row, so it builds no strings. */
export function simpleWidth(text: string): number | undefined {
  if (!isSimple(text) || text.includes('\n')) return undefined;
  return widthWithoutCodes(text);
}

/** For a line that is known to be simple. */
export function widthWithoutCodes(text: string): number {
  let width = text.length;
  for (let at = text.indexOf(ESCAPE); at !== -1; at = text.indexOf(ESCAPE, at + 1)) {
    width -= text.indexOf('m', at) - at + 1;
  }
  return width;
}
