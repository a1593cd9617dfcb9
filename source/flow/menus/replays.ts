import { BATTLES } from '../../modes/campaign/schedule.ts';
import type { Profile } from '../../storage/profile.ts';
import { oldRuns, recordedRuns } from '../../storage/records.ts';
import { listReplays, loadReplay } from '../../storage/saves.ts';
import { refuse } from '../answers.ts';
import { storageErrorMessage } from '../commands/file-names.ts';
import type { Context } from '../context.ts';
import { pickChoice } from '../dialogue.ts';
import type { Choice } from '../question.ts';
import { watch } from '../replay/watch.ts';
import { heroName } from '../text/campaign.ts';
import { menuPage, paragraph } from '../text/pages.ts';

/** The best runs that have a replay, and then what has been exported to the current folder. */
export function replayChoices({
  records,
  replays,
  isPersistent,
}: Profile): (Choice & { file: string })[] {
  const stored = records.read();
  const runs = recordedRuns(stored)
    .flatMap((run) => {
      const file = replays.fileOf(run);
      return file ? { ...run, file, isOld: oldRuns(stored).includes(run) } : [];
    })
    .map(({ hero, rank, score, battlesWon, date, file, isOld }) => ({
      label: heroName(hero),
      description: `${isOld ? 'Old score' : 'Score'} ${score} at rank ${rank}, ${battlesWon} of ${BATTLES} battles, ${date}`,
      file,
    }));
  const exported = (isPersistent ? listReplays() : []).map((file) => ({ label: file, file }));
  return [...runs, ...exported].map((choice, index) => ({ ...choice, answer: String(index + 1) }));
}

export async function chooseReplay(context: Context): Promise<unknown> {
  const { frontend, dialogue, profile } = context;
  const choices = replayChoices(profile);
  frontend.show(
    menuPage('Replays', 'comet', [paragraph('Your best runs, and the replays in this folder.')]),
  );
  const recording = await dialogue.ask(
    { text: 'Watch which one?', expects: 'menu', choices, defaultAnswer: '1' },
    (answer) => {
      const { file } = pickChoice(answer, choices);
      try {
        return loadReplay(file);
      } catch (error) {
        return refuse(storageErrorMessage(error));
      }
    },
  );
  return watch(context, recording);
}
