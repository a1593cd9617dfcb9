import path from 'node:path';

export const SHORTCUTS = path.resolve('source/ui/ink-shortcuts');

export const HAS_SHORTCUT =
  /^(string-width|\.\/(output|sanitize-ansi|measure-text|line-update)\.js)$/;

/** The module that stands in for an import, if any: see the README in that folder. */
export function shortcutFor(wanted, importingFolder) {
  if (!HAS_SHORTCUT.test(wanted)) return undefined;
  const folder = path.resolve(importingFolder);
  // The short cuts' own imports get the originals.
  const applies =
    wanted === 'string-width' ? folder !== SHORTCUTS : folder.endsWith(path.join('ink', 'build'));
  return applies ? path.join(SHORTCUTS, `${path.basename(wanted, '.js')}.ts`) : undefined;
}
