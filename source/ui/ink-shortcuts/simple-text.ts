// biome-ignore-all lint/suspicious/noControlCharactersInRegex: these match colour codes.
const STYLE_CODES = /\x1b\[\d+(?:;\d+)*m/g;

/** ASCII, box drawing, blocks, and the few other one-column marks that the screens use. */
const NOT_SIMPLE = /[^ -~─-▟·•…★☆]/;

/** The width of text that has one column a character and only colour codes; otherwise nothing. */
export function simpleWidth(text: string): number | undefined {
  const bare = text.replace(STYLE_CODES, '');
  return NOT_SIMPLE.test(bare) ? undefined : bare.length;
}
