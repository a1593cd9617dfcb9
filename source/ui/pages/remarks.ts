import type { Question } from '../../flow/question.ts';
import { heightOf, widthOf } from '../measure.ts';

/** The prompt's margins, its mark, and the gap after it. */
const PROMPT_MARGINS = 7;

/**
 * The rows that the choices' remarks need above the prompt: none if all fit beside it. The longest
 * decides, so that the page stands still as the selection moves.
 */
export function remarkRows(question: Question | undefined, width: number): number {
  const remarks = question?.choices?.flatMap(({ remark }) => remark ?? []) ?? [];
  const room = width - widthOf(question?.text ?? '') - PROMPT_MARGINS;
  if (remarks.every((remark) => widthOf(remark) <= room)) return 0;
  return Math.max(...remarks.map((remark) => heightOf(remark, width - 2)));
}
