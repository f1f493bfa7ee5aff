// With files of JSON lines `{answer, accept?, text?, response, right}` as arguments, it scores the judge on them too.
import { readFileSync } from 'node:fs';
import { BUILT_IN_PACKS } from '../../content/packs/built-in.ts';
import { judge } from '../../shared/judge/judge.ts';
import { median, millisecondsOf } from './measure.ts';

const { questions } = BUILT_IN_PACKS.get('mix');
const fill = (piece) => piece.repeat(200).slice(0, 200);
const timeOf = (key, response) => median([1, 2, 3, 4, 5].map(() => millisecondsOf(() => judge(key, response))));

const usual = questions.flatMap((key) =>
  [key.answer, key.answer.replace(/(\w)(\w)/, '$2$1'), key.decoys[0]].map((response) => timeOf(key, response)),
);
const AWKWARD = [
  'a ',
  '1 ',
  '1,',
  'one ',
  'fotosinthesys ',
  'x',
  '(a) ',
  'Paris, ',
  'May 1 ',
  'ᄒ',
  'é',
  'Jon Smyth ',
].map(fill);
const keys = [
  questions[0],
  ...[...AWKWARD, fill('photosynthesis ')].map((answer) => ({ ...questions[0], answer: `${answer}z`, text: answer })),
];
const worst = keys.flatMap((key) => AWKWARD.map((response) => timeOf(key, response)));
console.table({
  'right, misspelt and wrong answers': {
    verdicts: usual.length,
    'median ms': median(usual).toFixed(2),
    'worst ms': Math.max(...usual).toFixed(2),
  },
  '200 awkward characters': {
    verdicts: worst.length,
    'median ms': median(worst).toFixed(2),
    'worst ms': Math.max(...worst).toFixed(2),
  },
});

for (const file of process.argv.slice(2)) {
  const rows = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const share = (right) => {
    const rated = rows.filter((row) => row.right === right);
    return `${rated.filter((row) => judge(row, row.response).right).length} of ${rated.length}`;
  };
  console.log(`${file}: accepted ${share(true)} right answers and ${share(false)} wrong ones`);
}
