import { apply } from '../../source/modes/apply.ts';
import { draw } from './boards.ts';

/** A board on which each power has a use when the Alien goes right. `facts` are further lines of its file. */
export function arena(hero, facts = '') {
  return draw(`
    mode campaign; hero ${hero}; battle 9; alien life 50; ${facts}
    _ _ _ v _ _ <
    _ _ _ _ _ _ _
    A > _ > 1 _ ^
    _ _ _ _ _ w _
    _ > _ ^ _ 2 _`);
}

/** The match with its power armed. Rows and columns count from 1. */
export function armed(match, row, column, direction = undefined) {
  return apply(match, { type: 'power', cell: { row: row - 1, column: column - 1 }, direction })
    .match;
}
