import { normalize, refuse } from '../answers.ts';
import { type CommandName, type CommandTarget, findCommand } from '../commands/command.ts';
import type { Context } from '../context.ts';
import type { BoardScene } from '../frontend.ts';
import { CLASSIC_RULES, commandsPage, moreCommandsPage, rulesPage } from '../text/help.ts';
import { listWithOr, quoted, suggestion } from '../text/phrases.ts';
import { boardGallery, codex } from './galleries.ts';
import { HELP_TOPICS, type Help, type HelpTopic } from './topics.ts';

/** What help is about: a board, or at a menu only Classic's commands. */
type Subject = Pick<CommandTarget, 'context' | 'commands' | 'help'> & { scene?: BoardScene };

const ALL_COMMANDS = ['commands', 'more'] as const;

export function openHelp(
  { context, commands, help, scene }: Subject,
  asked: Help['asked'],
  entry?: string,
): Promise<void> {
  const activity = scene?.activity ?? 'playing';
  const { met = [] } = context.profile.records.read();
  return context.frontend.read({
    type: 'help',
    activity,
    asked,
    entry,
    commandNames: scene ? commands.map(({ name }) => name) : [],
    commands: commandsPage(commands, activity),
    more: moreCommandsPage(commands),
    rules: rulesPage(help.rules),
    board: boardGallery(scene),
    codex: codex([...met, ...(help.met ?? [])]),
  });
}

/** Answers "help WORD". The word may also name a piece on the board, or a rule in force. */
export function openHelpOn(subject: Subject, word: string): Promise<void> {
  const { scene, help, commands } = subject;
  const isAsked = (name: string): boolean =>
    normalize(name.replace(/ I+$/, '')) === normalize(word) && !findCommand(commands, word);
  const entry = boardGallery(scene)
    .flatMap(({ entries }) => entries)
    .find(({ name }) => isAsked(name));
  if (entry) return openHelp(subject, ['board'], entry.name);
  const isRule = help.rules.some(
    (block) => block.type === 'terms' && block.terms.some(({ term }) => isAsked(term)),
  );
  return openHelp(subject, isRule ? ['rules'] : pagesFor(word, commands));
}

/** The pages that answer "help WORD". The word is the name of a page or of a command, or is empty. */
function pagesFor(word: string, commands: readonly CommandName[]): Help['asked'] {
  const topic = findTopic(word);
  if (word === '' || topic === 'commands') return ALL_COMMANDS;
  if (topic) return [topic];
  const command = findCommand(commands, word);
  if (command) return [command.isBasic ? 'commands' : 'more'];
  const advice = suggestion(word, HELP_TOPICS) || ` Choose ${listWithOr(HELP_TOPICS)}.`;
  return refuse(`Help has no page ${quoted(word)}.${advice}`);
}

/** At a menu, what follows "help" answers the menu unless it names a page. */
export function openHelpAtMenu(context: Context, commands: readonly CommandName[]): Promise<void> {
  const rest = context.dialogue.takeRest();
  const topic = findTopic(rest);
  if (!topic) context.dialogue.typeAhead(rest);
  return openHelp(
    { context, commands, help: { rules: CLASSIC_RULES } },
    pagesFor(topic ?? '', commands),
  );
}

function findTopic(word: string): HelpTopic | undefined {
  return HELP_TOPICS.find((topic) => topic === normalize(word));
}
