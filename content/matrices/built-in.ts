import { onDemand } from '../../shared/core/on-demand.ts';
import type { Knowledge } from '../../shared/games/twenty-questions/knowledge.ts';
import { type Answer, CELL_OF } from '../../shared/games/twenty-questions/matrix.ts';

/** For each thing, the keys of the questions that get each answer, parted by spaces. Every other question gets a no. */
type Ratings = Record<string, Partial<Record<Answer, string>>>;

function rowOf(keys: string[], ratings: Ratings[string]): number[] {
  const cells = new Map<string, number>();
  for (const [answer, listed] of Object.entries(ratings)) {
    for (const key of listed.split(' ')) cells.set(key, CELL_OF[answer as Answer]);
  }
  return keys.map((key) => cells.get(key) ?? CELL_OF.no);
}

const everyday = onDemand<Knowledge>(() => {
  const questions: Record<string, string> = require('./everyday/questions.json');
  const areas: Ratings[] = [
    require('./everyday/animals.json'),
    require('./everyday/food.json'),
    require('./everyday/home.json'),
    require('./everyday/people.json'),
    require('./everyday/play.json'),
    require('./everyday/world.json'),
  ];
  const keys = Object.keys(questions);
  const things = areas.flatMap(Object.entries).map(([name, ratings]) => ({ name, cells: rowOf(keys, ratings) }));
  return { questions: Object.values(questions), things };
});

export const BUILT_IN_MATRICES: ReadonlyMap<string, { title: string; knowledge: () => Knowledge }> = new Map([
  ['everyday', { title: 'Everyday things', knowledge: everyday }],
]);
