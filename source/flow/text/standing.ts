import type { Session } from '../session.ts';

/** Why a game will not enter the records as others do. It is said as the game is opened, and again at its end. */
export function standingNotice({
  match,
  keeper,
  controller,
  context,
}: Session): string | undefined {
  if (match.isPractice) return 'This is practice, and is not recorded.';
  if (keeper?.isCounted && controller.countsOnce)
    return 'This game has ended before, and a game counts only once. It earns no record and unlocks nothing.';
  const own = controller.whyUncounted?.(match, context);
  if (own) return own;
  return match.hasGoneBack
    ? 'This run has gone back to an earlier save, so it now counts as assisted. Its hints still count.'
    : undefined;
}
