/**
 * @typedef {object} Findings
 * @property {import('./kept.js').Kept['names']} lost The names that are gone.
 * @property {Map<string, string>} failed What is wrong with each example, by its id.
 */

/** @type {(name: string) => string[]} The identifiers of a name such as `rooms().enter`. */
export const wordsOf = (name) => name.match(/[\w$]+/g) ?? [];

/**
 * Says what is broken without an accepted break, and which accepted breaks have no upgrade step or are out of date.
 * @param {Findings} findings
 * @param {import('./kept.js').Break[]} breaks
 * @param {Map<string, string>} changesets The text of each, by its file's name.
 * @returns {string[]}
 */
export function judge({ lost, failed }, breaks, changesets) {
  /** @type {(accepted: string, name: string) => boolean} A break of `store` or of `World` covers `World.store`. */
  const covers = (accepted, name) => accepted === name || wordsOf(name).includes(accepted);
  const problems = [];

  const unaccepted = lost.filter(({ name }) => !breaks.some((accepted) => covers(accepted.name, name)));
  for (const { specifier, name, page } of unaccepted) {
    const [owner] = wordsOf(name);
    const isOwnerLost = name !== owner && lost.some((other) => other.specifier === specifier && other.name === owner);
    if (!isOwnerLost) problems.push(`${specifier} no longer has ${name}, which ${page} showed.`);
  }
  for (const [id, problem] of failed) {
    if (!breaks.some(({ examples }) => examples?.includes(id))) problems.push(`The example ${id} ${problem}`);
  }
  for (const { name, changeset, examples = [] } of breaks) {
    const word = wordsOf(name).at(-1) ?? '';
    const text = changesets.get(changeset);
    const subject = `The accepted break of ${name}`;
    if (text === undefined) problems.push(`${subject} names .changeset/${changeset}, which does not exist.`);
    else if (!wordsOf(text).includes(word))
      problems.push(`${subject} names .changeset/${changeset}, which never mentions ${word}.`);
    for (const id of examples.filter((id) => !failed.has(id)))
      problems.push(`${subject} lists ${id}, which is no failing example.`);
  }
  return problems;
}
