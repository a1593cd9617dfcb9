const ESCAPE = 0x1b;

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches a colour code.
const STYLE_CODE = /\x1b\[\d+(?:;\d+)*m/y;

/** Besides ASCII, box drawing and blocks, the one-column marks that the screens use. */
const OTHER_MARKS = '·•…★☆';

/**
 * The width of text that has one column a character and only colour codes; otherwise nothing.
 * Every row passes through here several times a frame, so it builds no strings.
 */
export function simpleWidth(text: string): number | undefined {
  let width = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if ((code >= 0x20 && code <= 0x7e) || (code >= 0x2500 && code <= 0x259f)) {
      width += 1;
    } else if (code === ESCAPE) {
      STYLE_CODE.lastIndex = index;
      if (!STYLE_CODE.test(text)) return undefined;
      index = STYLE_CODE.lastIndex - 1;
    } else if (OTHER_MARKS.includes(text.charAt(index))) {
      width += 1;
    } else {
      return undefined;
    }
  }
  return width;
}

/** The same for text of several lines. */
export function simpleSize(text: string): { width: number; height: number } | undefined {
  const widths = text.split('\n').map((line) => simpleWidth(line) ?? Number.NaN);
  const width = Math.max(...widths);
  return Number.isNaN(width) ? undefined : { width, height: text === '' ? 0 : widths.length };
}
