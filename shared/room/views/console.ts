import { at, groupBy } from '../../core/lists.ts';
import { answeringSeats } from '../host/rulings.ts';
import { answerKey, sealedAnswers, sourceOf } from '../play/questions.ts';
import type { RoomTable } from '../play/room-table.ts';
import type { AskedQuestion, Judged } from '../state/state.ts';
import type { ConsoleView, Docket } from './schema.ts';

type Answer = Judged & { seat: string };
type Group = Docket['groups'][number];

function urgency({ pending, near, right }: Group): number {
  return 4 * Number(pending) + 2 * Number(near) + Number(!right);
}

function grouped(answers: Answer[]): Group[] {
  const given = answers.filter(({ response, pending, ruled }) => response !== null || pending || ruled);
  const equal = groupBy(given, ({ response, seat }) => (response === null ? seat : `=${answerKey(response)}`));
  const groups = [...equal.values()].map((all): Group => {
    // A bot's answer needs no verdict, and must not hide an equal one that does.
    const { response, verdict, near = false, pending = false } = all.find((one) => one.pending) ?? at(all, 0);
    return { response, players: all.map(({ seat }) => seat), right: verdict === 'right', near, pending };
  });
  return groups.sort((a, b) => urgency(b) - urgency(a) || b.players.length - a.players.length);
}

function docket(table: RoomTable, question: AskedQuestion): Docket {
  const open = question === table.room.question;
  const sealedToo = open && table.rules.judging === 'host';
  const sealed = sealedToo ? sealedAnswers(table).map(({ seat, value }) => ({ seat, ...value })) : [];
  const answers = [...question.results, ...sealed].filter(({ seat }) => table.seat(seat));
  const groups = grouped(answers);
  const spoke = new Set(groups.flatMap(({ players }) => players));
  const rulable = new Set([...answers.map(({ seat }) => seat), ...(open ? answeringSeats(table) : [])]);
  const { answer, accept = [] } = sourceOf(table, question);
  const key = !open || sealedToo ? { answer, accept } : undefined;
  return { question: question.id, open, key, groups, silent: [...rulable].filter((seat) => !spoke.has(seat)) };
}

export function consoleView(table: RoomTable): ConsoleView {
  const { question, last, seats } = table.room;
  const slow = seats.flatMap(({ id, extraSeconds }) => (extraSeconds ? [[id, extraSeconds]] : []));
  return {
    dockets: [question, last].flatMap((one) => (one ? docket(table, one) : [])),
    extraSeconds: Object.fromEntries(slow),
  };
}
