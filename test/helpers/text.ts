// Ways to pick out the part of a transcript or a screen that a test is about.

/** What plain mode printed between an input and the next. `time` counts repeats of the input from 1. */
export function answerTo(printed, input, time = 1) {
  const answers = printed
    .split(/^>(?: |$)/m)
    .slice(1)
    .filter((exchange) => exchange.startsWith(`${input}\n`));
  if (answers.length < time) throw new Error(`"${input}" was not answered:\n${printed}`);
  return answers[time - 1].slice(input.length + 1).trimEnd();
}

/** Mostly the question that waits for an answer. */
export function lastLine(text) {
  return text.trimEnd().split('\n').at(-1);
}

export function rowsWith(text, label) {
  return text.split('\n').filter((row) => row.includes(label));
}

/** The first row that has the label, or one so many rows below it. */
export function rowWith(text, label, below = 0) {
  const rows = text.split('\n');
  const index = rows.findIndex((row) => row.includes(label));
  if (index === -1) throw new Error(`No row has "${label}":\n${text}`);
  return rows[index + below];
}

/** The labels that are in the text, in the order in which they first come. */
export function orderOf(text, labels) {
  return labels
    .filter((label) => text.includes(label))
    .sort((a, b) => text.indexOf(a) - text.indexOf(b));
}

/** The text in the log's pane of a play screen, as one line. */
export function logOf(screen) {
  const rows = screen.text().split('\n');
  const top = rows.findIndex((row) => row.startsWith(' Log '));
  const width = /^ Log [─-]+( PgUp for (every step|more))?/.exec(rows[top])[0].length;
  return rows
    .slice(top + 1, -2)
    .map((row) => row.slice(0, width).trim())
    .join(' ')
    .trim();
}
