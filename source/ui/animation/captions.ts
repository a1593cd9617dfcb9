import type { Caption } from '../board/display-list.ts';
import { label } from '../canvas.ts';
import { shortNumber } from '../marks.ts';
import { finaleAge, type Moment, placeOfAlien, shownAttack } from './moment.ts';
import type { Cue } from './timeline.ts';

const CAPTION_TIME = 650;
const HEADLINE_TIME = 800;
/** From this many arrows on, the caption also counts the chain. */
const COUNTED_CHAIN = 5;

/** The number of each blow or gain as it floats up, and the Alien's attack. */
export function captionsAt(moment: Moment): Caption[] {
  const captions = moment.recent.toReversed().flatMap((cue) => {
    const progress = (moment.time - cue.impact) / CAPTION_TIME;
    const caption = progress >= 0 && progress < 1 && captionOf(cue);
    return caption ? { ...caption, rise: progress * 1.4 } : [];
  });
  const attack = shownAttack(moment);
  if (attack === 0 || finaleAge(moment) >= 0) return captions;
  const { arrows } = moment.cue;
  const spans = [
    label(shortNumber(attack), attack >= 100 ? 'accent inverse' : 'attack inverse'),
    ...(arrows >= COUNTED_CHAIN ? [label(` chain ${arrows}`, 'accent bold')] : []),
  ];
  return [...captions, { cell: placeOfAlien(moment), spans, rise: 0 }];
}

/** For several defeats in one move, and for the end. */
export function headlineAt(moment: Moment): string | undefined {
  if (finaleAge(moment) >= 450) return moment.timeline.outcome?.toUpperCase();
  const last = moment.recent.findLast(({ event }) => event.type === 'defeat');
  if (!last || last.defeats < 2 || moment.time - last.start > HEADLINE_TIME) return undefined;
  return `${['DOUBLE', 'TRIPLE'][last.defeats - 2] ?? 'MULTI'} KO`;
}

function captionOf({ event, position }: Cue): Omit<Caption, 'rise'> | undefined {
  const { cell } = position.alien;
  const blocked = label('blocked', 'energy inverse');
  switch (event.type) {
    case 'power':
      return { cell: event.cell, spans: [label(event.power.name, 'energy inverse')] };
    case 'hit': {
      const loss = label(`-${shortNumber(event.damage)}`, 'accent inverse');
      return { cell: event.cell, spans: [event.damage === 0 && event.force > 0 ? blocked : loss] };
    }
    case 'wound': {
      const loss = label(`-${shortNumber(event.damage)}`, 'bad inverse');
      return { cell, spans: [event.damage === 0 && event.absorbed > 0 ? blocked : loss] };
    }
    case 'gain': {
      const gain = label(
        `+${event.amount} ${event.stat}`,
        event.stat === 'life' ? 'good bold' : 'energy bold',
      );
      return event.stat === 'attack' ? undefined : { cell, spans: [gain] };
    }
    default:
      return undefined;
  }
}
