import type { MissedChance } from '../../modes/review.ts';
import { switchCount } from './phrases.ts';

/** What went wrong in a turn. */
export function describeChance({ type, match, played, minDamage }: MissedChance): string {
  const turn = `Turn ${match.game.position.turnNumber}`;
  switch (type) {
    case 'win':
      return `${turn}: going ${played.direction} missed a sure win.`;
    case 'defeat':
      return `${turn}: going ${played.direction} ${played.dies === 'surely' ? 'was sure to lose' : 'risked losing'} the battle, but there was a way out.`;
    case 'blow':
      return `${turn}: going ${played.direction} dealt ${played.damage.max} damage, but ${minDamage} was possible.`;
    case 'wound':
      return `${turn}: going ${played.direction} ${played.wounds.min < played.wounds.max ? 'risked' : 'cost'} ${played.wounds.max} life, but there was a safer move.`;
  }
}

/** What a second try must do. */
export function challengeOf({ type, match, better, maxLoss, minDamage }: MissedChance): string {
  const means = [
    better.aim && match.game.position.rules.power?.name,
    better.switches.length > 0 && switchCount(better.switches.length),
  ].filter(Boolean);
  const enough =
    means.length > 0 ? `It can be done with ${means.join(' and ')}.` : 'It needs no switch.';
  const deal = minDamage > 0 ? `Deal ${minDamage} or more, and lose` : 'Lose';
  const exchange = `${deal} ${maxLoss > 0 ? `at most ${maxLoss}` : 'no'} life.`;
  const task = {
    win: 'Win in this move, whatever luck does.',
    defeat: 'Be sure to survive this turn.',
    wound: exchange,
    blow: exchange,
  }[type];
  return `${task} ${enough}`;
}
