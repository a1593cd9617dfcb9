import type { Message, NarratedSnapshot } from '../flow/frontend.ts';
import { summarizeRound } from '../flow/text/round.ts';

const MAX_LENGTH = 2000;

export function withMessages(log: readonly Message[], messages: readonly Message[]): Message[] {
  return [...log, ...messages].slice(-MAX_LENGTH);
}

/** A round's steps give way to its summary. They stay for whoever scrolls the log. */
export function withRoundFolded(
  log: readonly Message[],
  steps: readonly NarratedSnapshot[],
): Message[] {
  const told = new Set(steps.map(({ message }) => message));
  const folded = log.map((each) => (told.has(each) ? { ...each, isDetail: true } : each));
  const summary = summarizeRound(steps);
  return withMessages(folded, summary ? [summary] : []);
}
