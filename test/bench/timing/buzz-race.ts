import { wakeDelay } from '../../../web/room/connection/wake-delay.ts';
import { BIG_SCREEN, type Deployment, deployed, PLAYERS } from './deployment.ts';

/** All the buzzes arrive within this, so all are inside the 300 ms that the server waits after the first. */
export const SPREAD_MS = 200;
/** The rules cut a claim to this much better than its arrival. It is not imported, so that a change to it is caught. */
const TRUST_MS = 400;
const FIRST_ARRIVAL_MS = 600;
const SLOW_CALLS = 0.02;

/** A few of the networks are slow enough for an honest claim to be cut. Times are from when the buzzers open. */
function pressOf(aws: Deployment, seat: string) {
  const arrivalMs = FIRST_ARRIVAL_MS + aws.between(0, SPREAD_MS);
  const networkMs = aws.between(10, TRUST_MS + 50);
  return { seat, arrivalMs, networkMs, reactionMs: arrivalMs - networkMs };
}

/** More than one if they tie. */
function quickestOf(presses): string[] {
  const claims = presses.map(({ reactionMs, arrivalMs }) => Math.max(reactionMs, arrivalMs - TRUST_MS));
  return presses.filter((_press, index) => claims[index] === Math.min(...claims)).map(({ seat }) => seat);
}

/** Plays up to a second question. Half the instances have seen it, and each of the rest stopped at some earlier step. */
async function openBuzzers(aws: Deployment, instances) {
  const steps = [
    () => aws.open('buzzer'),
    () => aws.stage('host', 'start'),
    () => aws.choose(0),
    () => aws.stage('host', 'skip'),
    () => aws.choose(1),
  ];
  const lastSeen = instances.map(() => (aws.random() < 0.5 ? steps.length - 1 : aws.between(0, steps.length - 2)));
  for (const [index, step] of steps.entries()) {
    await step();
    await aws.warm(instances.filter((_instance, each) => lastSeen[each] === index));
  }
  return aws.screens.get(BIG_SCREEN);
}

/** Everybody buzzes. The big screen, and each phone whose buzz is in, asks for the view at `wakeAt`. */
export function buzzRace(seed: number) {
  return deployed(seed, async (aws) => {
    const { scheduler } = aws;
    const [buzzes, views] = [aws.lambda(PLAYERS), aws.lambda(PLAYERS + 1)];
    const { step, game } = await openBuzzers(aws, [...buzzes.instances, ...views.instances]);
    const presses = aws.seats.map((seat) => pressOf(aws, seat));
    const until = (time: number) => scheduler.sleep(Math.max(0, time - scheduler.now));

    const wakes = [];
    const winnersShown = new Set();
    let polls = 0;
    async function wake(screen, view) {
      await until(view.wakeAt);
      if (aws.screens.get(screen) !== view) return;
      await scheduler.sleep(presses.find(({ seat }) => seat === screen)?.networkMs ?? aws.between(5, 30));
      polls++;
      await aws.poll(views, screen);
    }
    aws.onView = (screen, view) => {
      if (view.game.phase === 'answer') winnersShown.add(view.waitingFor[0]);
      else if (screen === BIG_SCREEN ? view.replied.length > 0 : wakeDelay(view, true) === 0)
        wakes.push(wake(screen, view));
    };
    aws.storeMs = () => (aws.random() < SLOW_CALLS ? aws.between(50, 1000) : aws.between(3, 20));

    const taken = await Promise.all(
      presses.map(async ({ seat, arrivalMs, reactionMs }) => {
        await until(game.buzzOpensAt + arrivalMs);
        return aws.move(buzzes, seat, 'buzz', { reactionMs, step });
      }),
    );
    while (wakes.length > 0) await Promise.all(wakes.splice(0));

    const end = await aws.storedView();
    return {
      quickestWon: end.game.phase === 'answer' && quickestOf(presses).includes(end.waitingFor[0]),
      refused: taken.filter((one) => !one).length,
      polls,
      /** Screens named a winner while a quicker buzz was held up. */
      corrected: winnersShown.size > 1,
    };
  });
}
