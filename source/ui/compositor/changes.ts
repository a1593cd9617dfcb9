import { NARROW_TEXT, type Pen, type Rows, type ScreenCell } from './cells.ts';

const CSI = '\x1b[';

/** The codes that turn one screenful into another. They leave the cursor anywhere. */
export function changesBetween(before: Rows, after: Rows): string {
  let codes = '';
  let pen: Pen | undefined;
  for (const [y, row] of after.entries()) {
    let cursor = -1;
    for (let x = 0; x < row.length; x++) {
      const cell = row[x] as ScreenCell;
      if (cell.text === '' || looksTheSame(cell, before[y]?.[x])) continue;
      // A space shows no foreground, so it saves a code by keeping the one that is set.
      const isBlank = cell.text === ' ' && cell.pen.emphasis === '' && pen?.emphasis === '';
      const next: Pen = isBlank ? { ...cell.pen, foreground: pen?.foreground ?? '' } : cell.pen;
      codes += (x === cursor ? '' : moveTo(x, y)) + penChange(pen, next) + cell.text;
      pen = next;
      // Terminals disagree on the width of other characters, so what follows one is placed anew.
      cursor = NARROW_TEXT.test(cell.text) ? x + 1 : -1;
    }
  }
  return codes && `${codes}${CSI}0m`;
}

export function moveTo(x: number, y: number): string {
  return `${CSI}${y + 1};${x + 1}H`;
}

/** An image is sent apart from the text, but where one comes or goes, the character is written anew. */
function looksTheSame(cell: ScreenCell, other: ScreenCell | undefined): boolean {
  if (cell === other) return true;
  return (
    cell.text === other?.text &&
    !cell.patch === !other.patch &&
    penChange(other.pen, cell.pen) === ''
  );
}

function penChange(from: Pen | undefined, to: Pen): string {
  if (from?.emphasis !== to.emphasis)
    return `${CSI}0${to.emphasis}${to.foreground}${to.background}m`;
  const change =
    (from.foreground === to.foreground ? '' : to.foreground || ';39') +
    (from.background === to.background ? '' : to.background || ';49');
  return change && `${CSI}${change.slice(1)}m`;
}
