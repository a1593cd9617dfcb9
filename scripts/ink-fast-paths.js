import path from 'node:path';

export const FAST_PATHS = path.resolve('source/ui/ink-fast-paths');

export const HAS_FAST_PATH =
  /^(string-width|widest-line|\.\/(output|sanitize-ansi|measure-text|line-update)\.js)$/;

/** The module that stands in for an import, if any: see the README in that folder. */
export function fastPathFor(wanted, importingFolder) {
  if (!HAS_FAST_PATH.test(wanted)) return undefined;
  const folder = path.resolve(importingFolder);
  // The fast paths' own imports get the originals.
  const applies =
    wanted === 'string-width' ? folder !== FAST_PATHS : folder.endsWith(path.join('ink', 'build'));
  return applies ? path.join(FAST_PATHS, `${path.basename(wanted, '.js')}.ts`) : undefined;
}
