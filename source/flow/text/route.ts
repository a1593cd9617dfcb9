import { objectAt } from '../../engine/board.ts';
import type { Direction } from '../../engine/grid.ts';
import type { Position } from '../../engine/position.ts';
import { accountSentences } from './account.ts';
import { forecastOf } from './forecast.ts';
import { zombieName } from './narration.ts';
import { cellText } from './phrases.ts';
import { aimText } from './power.ts';

/** A route from its first step to its landing, for a player who cannot see it lit up. */
export function describeRoute(position: Position, direction: Direction): string[] {
  const { alien, armed, rules } = position;
  const { route, landing, sentence, wins, account, isLucky } = forecastOf(position, direction);
  const sights = route.flatMap((event) => {
    if (event.type === 'hit') {
      return [
        `Ram ${zombieName(position, event.digit)} at ${cellText(event.cell)} with attack ${event.force}.`,
      ];
    }
    if (event.type === 'bump')
      return [`${objectAt(position.board, event.cell)?.name} at ${cellText(event.cell)}.`];
    if (event.type === 'leap') return [`Leap to ${cellText(event.to)}.`];
    if (event.type !== 'slide' || !event.object.onEnter) return [];
    const { name, points } = event.object;
    return [`${name} at ${cellText(event.to)}${points ? ` points ${points}` : ''}.`];
  });
  const end = landing
    ? `Stop at ${cellText(landing)}.`
    : "From here a pod's tie, or what a rock hid, decides the way.";
  const attack = route.reduce(
    (sum, event) => sum + (event.type === 'gain' ? event.amount : 0),
    alien.attack,
  );
  return [
    `Going ${direction}:`,
    ...(armed ? [`Use ${rules.power?.name} ${aimText(armed)}.`] : []),
    ...sights,
    `Attack gathered: ${attack}.`,
    ...(wins === 'surely' ? [] : [end]),
    sentence,
    ...accountSentences(account()).map((line) => (isLucky ? `At worst: ${line}` : line)),
  ];
}
