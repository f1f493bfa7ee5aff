import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../../../shared/core/days.ts';
import { LIMITS } from '../../../shared/core/limits.ts';
import { groupBy } from '../../../shared/core/lists.ts';
import { nameKey } from '../../../shared/core/name-key.ts';
import type { ListBackup, PracticeBackup } from '../../../shared/formats/backups/school.ts';
import { isLive, type Pupil, type SchoolClass } from '../../../shared/school/class.ts';
import { type GameSheet, type Heading, isErased } from '../../../shared/school/column.ts';
import { realigned } from '../../../shared/school/game-sheet.ts';
import type { Review } from '../../../shared/school/history.ts';
import { type PracticeLog, REVIEWS_KEPT, type Round, withRound } from '../../../shared/school/practice.ts';
import { isSameGroup } from '../../../shared/school/rulings.ts';
import type { Work } from '../../../shared/school/work.ts';
import { hashToken, newToken } from '../../store/table/secrets.ts';

// What the site has (`here`) gains what only the backup has (`saved`). Where the two disagree, the site's stays.
// Merging the same backup again changes nothing.

/** How long a class that had lapsed is kept after a restore, if nobody uses it. */
export const REPRIEVE_DAYS = 30;

/** Deleting a pupil ends their pass, as replacing it does. Deleting a whole class is not aimed at anybody's pass. */
export function lostPass({ deleted, deletedAt }: SchoolClass, { id, passHash }: Pupil): boolean {
  return deleted.some((one) => one.id === id && (one.at !== deletedAt || one.passHashes[0] !== passHash));
}

export function mergedClass(here: SchoolClass, saved: ListBackup, now: number): SchoolClass {
  const ids = new Set(here.pupils.map(({ id }) => id));
  const names = new Set(here.pupils.map(({ name }) => nameKey(name)));
  const added = saved.pupils
    .filter(({ id, name }) => !ids.has(id) && !names.has(nameKey(name)))
    .slice(0, LIMITS.pupils - here.pupils.length)
    .map((pupil) => (lostPass(here, pupil) ? { ...pupil, passHash: hashToken(newToken()) } : pupil));
  const merged: SchoolClass = {
    id: here.id,
    name: here.name || saved.name,
    pupils: [...here.pupils, ...added],
    usedAt: Math.max(here.usedAt, Math.min(saved.usedAt, now)),
    // The daily tidy would otherwise erase them again.
    deleted: here.deleted.filter(({ id }) => !added.some((pupil) => pupil.id === id)),
  };
  return isLive(merged, now) ? merged : { ...merged, usedAt: now - (LIMITS.classDays - REPRIEVE_DAYS) * DAY_MS };
}

export function mergedHeading(here: Heading, saved: Heading): Heading {
  const added = saved.rulings.filter((one) => !here.rulings.some((other) => isSameGroup(one, other)));
  return { ...here, rulings: [...added, ...here.rulings] };
}

/** The later filing of the game, with the matches that were mended in either, and the players that the site erased. */
export function mergedGame(here: GameSheet, saved: GameSheet): GameSheet {
  const later = saved.version > here.version ? saved : here;
  const players = later.players.map((player) => {
    const known = [here, saved].flatMap((sheet) =>
      sheet.players.filter((one) => one.id === player.id && !isErased(one)).map((one) => ({ sheet, one })),
    );
    const [first] = known;
    const whole = isErased(player) && first ? realigned(first.one, first.sheet.tasks, later.tasks) : player;
    const mended = known.find(({ one }) => one.isMended)?.one;
    return mended ? { ...whole, pupil: mended.pupil, isMended: mended.isMended } : whole;
  });
  return { ...later, players };
}

/** Both must be work on the same questions. No first answer on the site is ever replaced. */
export function mergedWork(here: Work, saved: Work): Work {
  if (here.tries === 0 && saved.tries > 0) return saved;
  const count = here.answers.length;
  if (saved.answers.length < count || !isDeepStrictEqual(here.places, saved.places)) return here;
  if (isDeepStrictEqual(here.answers, saved.answers.slice(0, count))) {
    const isFurther = saved.answers.length > count || saved.again.length < here.again.length;
    return isFurther || (saved.again.length === here.again.length && saved.tries > here.tries) ? saved : here;
  }
  // The pupil has answered on both installs.
  const added = saved.answers.slice(count);
  return {
    ...here,
    answers: [...here.answers, ...added],
    again: [...here.again, ...saved.again.filter((place) => added.some((answer) => answer.place === place))],
    tries: here.tries + added.length,
  };
}

type Practice = Omit<PracticeBackup, 'pupil'>;

function isSameRound(one: Round | undefined, other: Round | undefined): boolean {
  return one?.salt === other?.salt && one?.tasks.length === other?.tasks.length;
}

function isLaterRound(one: Round | undefined, other: Round | undefined): boolean {
  return (one?.number ?? -1) > (other?.number ?? -1);
}

export function mergedRound(here: Round, saved: Round): Round {
  if (isSameRound(here, saved)) return { ...here, work: mergedWork(here.work, saved.work) };
  return isLaterRound(saved, here) ? saved : here;
}

/** A review is known by its time, since its fingerprint changes with the link to its question's media. */
function mergedReviews(here: Review[], saved: Review[]): Review[] {
  const known = groupBy(here, ({ at }) => at);
  const added = [...groupBy(saved, ({ at }) => at)].flatMap(([at, all]) => all.slice(known.get(at)?.length ?? 0));
  if (added.length === 0) return here;
  return [...here, ...added].sort((one, other) => one.at - other.at).slice(-REVIEWS_KEPT);
}

/** It takes in the answers of whichever round `mergedRound` does not keep. */
export function mergedLog(here: Practice, saved: Practice): PracticeLog {
  if (isSameRound(here.round, saved.round)) {
    const upTo = Math.max(here.log.upTo, saved.log.upTo);
    return { upTo, reviews: mergedReviews(here.log.reviews, saved.log.reviews) };
  }
  return isLaterRound(saved.round, here.round)
    ? { upTo: saved.log.upTo, reviews: mergedReviews(withRound(here.log, here.round).reviews, saved.log.reviews) }
    : { upTo: here.log.upTo, reviews: mergedReviews(here.log.reviews, withRound(saved.log, saved.round).reviews) };
}
