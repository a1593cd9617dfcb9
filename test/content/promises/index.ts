import { FIGHTING_PROMISES } from './fighting.ts';
import { ROUTE_PROMISES } from './routes.ts';

/**
 * By a card's name: a board on which going right shows the card at work, and what its words promise
 * of any turn that does not end the battle. A promise gets the turn's story and the amounts on the
 * card. A board that depends on those amounts is a function of them.
 */
export const PROMISES = { ...ROUTE_PROMISES, ...FIGHTING_PROMISES };

/** These do nothing during a move. `builds.test.ts` reads their words. */
export const BETWEEN_MOVES = ['Gilding', 'Ironwork', 'Battery', 'Second Heart'];
