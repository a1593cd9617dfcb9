import type { GameEvent } from '../../engine/events.ts';
import { directionTo } from '../../engine/grid.ts';
import type { Position, Zombie } from '../../engine/position.ts';
import type { BoardPresentation } from '../../flow/frontend.ts';
import { memoizedByValue, weaklyMemoized } from '../../flow/memoized.ts';
import { hasEnergyLimit, isAlive, outcomeOf, switchesLeft } from '../../flow/queries.ts';
import type { DescribedForecast } from '../../flow/text/forecast.ts';
import { spriteOf } from '../art/index.ts';
import { spriteLines } from '../canvas.ts';
import { clamp } from '../geometry.ts';
import {
  beside,
  clickable,
  firstFitting,
  gap,
  type Line,
  type Span,
  shaded,
  span,
  spread,
  wrap,
} from '../line.ts';
import { DIRECTION_MARKS, shortNumber } from '../marks.ts';

/** How much room each fighter gets: a row, a row and a bar, or a portrait of so many pixels. */
export type FighterStyle = 'row' | 'bar' | 5 | 7;

/** What the list of fighters shows. */
export interface Roster {
  readonly position: Position;
  readonly alien: BoardPresentation['alien'];
  readonly forecast: DescribedForecast | undefined;
  /** Whose turn it is: a zombie's digit, or the Alien's. */
  readonly actor: number | 'alien' | undefined;
  onInspect(digit: number): void;
}

/** The Alien or a zombie, ready to be laid out. */
interface Fighter {
  /** Only a living zombie has one, and can be clicked. */
  readonly digit?: number;
  readonly id: string;
  readonly name: Line;
  readonly life: number;
  readonly startLife: number;
  /** What the planned move takes from it. */
  readonly loss: number;
  /** Life, attack and range. */
  readonly figures: readonly string[];
  readonly color: 'good' | 'special';
  readonly note: Line;
}

export function actorOf(event: GameEvent | undefined): Roster['actor'] {
  if (event?.type === 'wound') return typeof event.by === 'number' ? event.by : undefined;
  if (event?.type === 'refill') return undefined;
  if (event?.type === 'walk' && event.isShoved) return 'alien';
  return event && ['walk', 'stay', 'miss'].includes(event.type) && 'digit' in event
    ? event.digit
    : 'alien';
}

export function fightersHeight(position: Position, style: FighterStyle): number {
  const each = typeof style === 'number' ? Math.ceil(style / 2) : { row: 1, bar: 2 }[style];
  return (
    1 +
    each * (1 + position.zombies.length) +
    Number(typeof style === 'string' && hasEnergyLimit(position))
  );
}

export function fighterLines(roster: Roster, style: FighterStyle, width: number): Line[] {
  const { position, actor, onInspect } = roster;
  const columns = position.rules.zombiesAct
    ? ['life', 'atk', width >= 30 ? 'range' : 'rng']
    : ['life'];
  const linesOf = (fighter: Fighter): Line[] =>
    cachedLayoutFor(onInspect)(fighter, columns, style, width);
  const alien = alienFighter(roster);
  const turn =
    actor === undefined || outcomeOf(position)
      ? ''
      : actor === 'alien'
        ? 'Your turn'
        : 'Their turn';
  return [
    spread([span(turn, 'plain bold')], [span(columns.join(' '), 'faint')], width),
    ...linesOf(alien),
    ...(typeof style === 'string' && alien.note.length > 0 ? [[gap(2), ...alien.note]] : []),
    ...position.zombies.flatMap((zombie) => linesOf(zombieFighter(roster, zombie))),
  ];
}

/** Few fighters change from one frame to the next, and the same lines are not painted again. */
const cachedLayoutFor = weaklyMemoized((onInspect: Roster['onInspect']) =>
  memoizedByValue((fighter: Fighter, columns: string[], style: FighterStyle, width: number) => {
    const { digit } = fighter;
    const lines = layOutFighter(fighter, columns, style, width);
    return digit ? lines.map((line) => clickable(line, () => onInspect(digit))) : lines;
  }, 40),
);

function alienFighter({ position, alien: { id, name }, forecast }: Roster): Fighter {
  const { life, startLife, attack, energy, shield } = position.alien;
  const left = switchesLeft(position);
  const pips =
    energy > 8
      ? []
      : [span(` ${'•'.repeat(left)}`, 'energy bold'), span('·'.repeat(energy - left), 'faint')];
  const supplies = shield > 0 ? [span(` shield ${shield}`, 'good')] : pips;
  return {
    id,
    life,
    startLife,
    name: [span('A', 'good inverse'), span(name, 'good bold')],
    loss: forecast?.wounds.max ?? 0,
    figures: [shortNumber(life), shortNumber(attack)],
    color: 'good',
    note: hasEnergyLimit(position)
      ? [span('energy ', 'faint'), span(shortNumber(left), 'energy bold'), ...supplies]
      : [],
  };
}

function zombieFighter({ actor, forecast }: Roster, zombie: Zombie): Fighter {
  const { digit, kind, life, startLife, attack, range } = zombie;
  const nameStyle = actor === digit ? 'accent bold' : 'special bold';
  return {
    digit: isAlive(zombie) ? digit : undefined,
    id: kind.id,
    life,
    startLife,
    name: isAlive(zombie)
      ? [span(actor === digit ? '>' : String(digit), 'special inverse'), span(kind.name, nameStyle)]
      : [span(String(digit), 'faint'), span(kind.name, 'faint')],
    loss: forecast?.zombieDamage.find((each) => each.digit === digit)?.damage.max ?? 0,
    figures: [isAlive(zombie) ? shortNumber(life) : 'KO', shortNumber(attack), shortNumber(range)],
    color: 'special',
    note: [span(isAlive(zombie) ? intentText(zombie) : 'defeated', 'faint')],
  };
}

function intentText({ intent, cell, isFrozen, kind }: Zombie): string {
  if (!intent || isFrozen) return isFrozen ? 'frozen' : kind.summary;
  const steps = intent.path
    .map((to, index) => DIRECTION_MARKS[directionTo(intent.path[index - 1] ?? cell, to)])
    .join('');
  return `${steps && `${steps} `}${intent.text}`;
}

function layOutFighter(
  fighter: Fighter,
  columns: readonly string[],
  style: FighterStyle,
  width: number,
): Line[] {
  if (style === 'row') {
    const shade = fighter.color === 'good' ? 'alienBar' : 'zombieBar';
    return [shaded(headline(fighter, columns, width), shade, filled(fighter.life, fighter, width))];
  }
  if (style === 'bar')
    return [headline(fighter, columns, width), [gap(2), ...bar(fighter, width - 2)]];
  const room = width - style - 1;
  const portrait = spriteLines(spriteOf(fighter.id, style), isAlive(fighter) ? undefined : 'rule');
  return beside(
    [portrait, style + 1],
    [
      [
        headline(fighter, columns, room),
        bar(fighter, room),
        ...wholeWords(fighter.note, room, portrait.length - 2),
      ],
      room,
    ],
  );
}

function headline(fighter: Fighter, columns: readonly string[], width: number): Line {
  const [chip, name] = fighter.name as [Span, Span];
  const figures = columns
    .map(
      (column, index) =>
        ` ${(fighter.figures[index] ?? '').padStart(index === 0 ? 0 : column.length)}`,
    )
    .join('');
  const right = [span(figures, isAlive(fighter) ? 'plain' : 'faint')];
  return spread(
    firstFitting([[chip, gap(1), name], [chip, name], [chip]], width - figures.length),
    right,
    width,
  );
}

/** What the planned move will take is lit, and thinner. */
function bar(fighter: Fighter, width: number): Line {
  const [now, after] = [fighter.life, fighter.life - fighter.loss].map((life) =>
    filled(life, fighter, width),
  ) as [number, number];
  return [
    span('━'.repeat(after), fighter.color),
    span('═'.repeat(now - after), fighter.color === 'good' ? 'bad' : 'accent'),
    span('─'.repeat(width - now), 'rule'),
  ];
}

function filled(life: number, { startLife }: Fighter, width: number): number {
  return clamp(Math.ceil((life / Math.max(1, startLife)) * width), 0, width);
}

/** A note of one span is wrapped, and loses its last lines rather than half a word. */
function wholeWords(note: Line, width: number, height: number): Line[] {
  const [only] = note;
  return only && note.length === 1 ? wrap(only.text, width, only.style).slice(0, height) : [note];
}
