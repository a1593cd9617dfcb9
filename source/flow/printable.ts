/** Control codes, halves of characters, line breaks, and marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu;

/** Makes any text safe to send to a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '?');
}

const ASCII_FOR = Object.entries({
  '+': '╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝╟╢╠╣╦╩╬┏┓┗┛┣┫┳┻╋',
  '-': '─━☆▁',
  '.': '·',
  '|': '│┃',
  '=': '═',
  '#': '█▆║',
  '*': '★•',
  '~': '…',
  '<': '←◀',
  '^': '↑▲',
  '>': '→▶',
  v: '↓▼',
  x: '×',
  '&': '◆',
  ':': '◇',
}).flatMap(([ascii, marks]) => [...marks].map((mark) => [mark, ascii] as const));

const ASCII = new Map(ASCII_FOR);
const DECORATION = new RegExp(`[${[...ASCII.keys()].join('')}]`, 'g');

/** Swaps the game's own decoration for ASCII of the same width. */
export function toAscii(text: string): string {
  return text.replace(DECORATION, (mark) => ASCII.get(mark) ?? mark);
}
