import { answerTo } from '../../support/packs.ts';
import { deployed } from './deployment.ts';

export const INSTANCES = 6;
export const MOST_CALLS = 130;
export const MOST_FAILED = 5;
/** What the instances last saw of the room. */
export const CACHES = ['this question', 'the question before'] as const;

const THINKING_MS = 3000;

/** Everybody answers in the same instant. An earlier question is played first, so the room has receipts to look through. */
export function sealedReplies(seed: number, cache: (typeof CACHES)[number]) {
  return deployed(seed, async (aws) => {
    const answers = aws.lambda(INSTANCES);
    async function answerAtOnce({ step, game }) {
      await aws.scheduler.sleep(THINKING_MS);
      const body = { text: answerTo(game.question), step };
      aws.counts = { calls: 0, failed: 0 };
      const taken = await Promise.all(aws.seats.map((seat) => aws.move(answers, seat, 'answer', body)));
      return { ...aws.counts, refused: taken.filter((one) => !one).length };
    }

    await aws.open('everyone');
    await aws.stage('host', 'start');
    await answerAtOnce(await aws.choose(0));
    const asked = await aws.choose(1);
    if (cache === 'this question') await aws.warm(answers.instances);
    const figures = await answerAtOnce(asked);

    const behind = [...aws.screens.values()].filter(
      ({ game }) => game.last?.question.id !== asked.game.question.id,
    ).length;
    const { last } = (await aws.storedView()).game;
    const marks = last.question.id === asked.game.question.id ? last.results : [];
    const unmarked = aws.seats.length - marks.filter(({ verdict }) => verdict === 'right').length;
    return { ...figures, unmarked, behind };
  });
}
