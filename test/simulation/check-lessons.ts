import type { History } from './history.ts';

/** The tree holds what it began with and what the rooms were told that it learned, and has counted each game once. */
export function* checkLessons(histories: History[], tree: { before: string; after: string; record }, count) {
  const thingsIn = (file: string) => [...file.matchAll(/^A: (.*)/gm)].map(([, thing]) => thing);
  const [expected, record] = [thingsIn(tree.before), { wins: 0, losses: 0 }];
  for (const { states } of histories) {
    for (const [index, { errand }] of states.entries()) {
      if (errand?.name === 'tally') record[errand.job.won ? 'wins' : 'losses'] += errand.job.undone ? -1 : 1;
      if (errand?.name !== 'teach' || states[index + 1].game.outcome !== 'learned') continue;
      expected.push(errand.job.lesson.thing);
      count('lessons');
    }
  }
  const [found, wanted] = [thingsIn(tree.after).sort().join(), expected.sort().join()];
  if (found !== wanted) yield `lessons: the tree has ${found}, and was taught ${wanted}`;
  if (record.wins !== tree.record.wins || record.losses !== tree.record.losses) {
    yield `lessons: the record is ${JSON.stringify(tree.record)}, and the games come to ${JSON.stringify(record)}`;
  }
}

/** The matrix has learned from each game that named its thing once, and has counted each result once. */
export function* checkMatrix(histories: History[], { head, knowledge }, count) {
  const jobs = histories.flatMap(({ states }) =>
    states.flatMap(({ errand }) => (errand?.name === 'tellMatrix' ? errand.job : [])),
  );
  const told = { wins: 0, losses: 0, things: [] };
  for (const { result, lesson } of jobs) {
    if (result) told[result]++;
    if (lesson) told.things.push(lesson.thing);
    count('games told to a matrix');
  }
  const things = knowledge.things.flatMap(({ name, learned }) => Array(learned?.games ?? 0).fill(name));
  const [found, wanted] = [{ ...head, things }, told].map(
    (one) => `${one.wins}-${one.losses} and ${one.things.sort()}`,
  );
  if (found !== wanted) yield `lessons: the matrix has ${found}, and was told ${wanted}`;
}
