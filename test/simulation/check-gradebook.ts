import type { Report } from '../../shared/report/schema.ts';
import type { School } from './school.ts';

/** Each pupil's mark in one game, as text. Empty if none of them has one. */
function marksIn({ people, hardest }: Report, names: string[]): string {
  const marks = names.flatMap((name) => {
    const answers = people.find((person) => person.name === name)?.answers ?? [];
    const counted = answers.filter(({ question }) => hardest.includes(question));
    const wasThere = answers.some(({ silence }) => silence !== 'timeout');
    return wasThere && counted.length > 0
      ? `${name} ${counted.filter(({ right }) => right).length}/${counted.length}`
      : [];
  });
  return marks.join(', ');
}

/** The gradebook has each homework once, and its games are the deleted room's last reports. */
export async function* checkGradebook(school: School, { call, reports }): AsyncGenerator<string> {
  const { columns, pupils } = (await call('GET', `/classes/${school.id}/gradebook`, { token: school.key })).json;
  const names = school.pupils.filter((pupil) => pupil !== school.leaver).map(({ name }) => name);
  const listed = pupils.map(({ name }) => name);
  if (String(listed) !== String(names)) yield `wrong list: ${listed}`;
  const homework = columns.filter(({ kind }) => kind === 'homework');
  if (homework.length !== 2) yield `miscounted: ${homework.length} homeworks were set of 2`;

  const games = columns.filter(({ kind }) => kind === 'game');
  const filed = games.map(({ id }) =>
    pupils.flatMap(({ name, marks }) => (marks[id] ? `${name} ${marks[id].right}/${marks[id].asked}` : [])).join(', '),
  );
  const played = reports.map((report) => marksIn(report, names));
  const [shown, due] = [filed, played].map((marks) => marks.filter(Boolean).sort().join('; '));
  school.cluster.count('games filed', games.length);
  if (shown !== due) yield `misfiled: the gradebook has "${shown}" for "${due}"`;
  if (games.length > reports.length) yield `misfiled: ${games.length} columns for ${reports.length} games`;
}
