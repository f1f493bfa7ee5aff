import { signal } from '@preact/signals';
import { LIMITS } from '../../../shared/core/limits.ts';
import type { Lesson } from '../../../shared/school/contract/replies.ts';
import { problemOf } from '../../api.ts';
import { deviceStore } from '../../storage.ts';
import { asTeacher, sendAsTeacher } from '../../teacher/requests.ts';
import { teacherId } from '../identity.ts';

// The server does not list a teacher's lessons, so the phone remembers the ones that it began.

const NAME = 'paired';

interface Paired extends Lesson {
  teacher: string | undefined;
}

const changes = signal(0);

function keep(lessons: Paired[] | undefined): void {
  deviceStore.write(NAME, lessons);
  changes.value++;
}

/** A component that reads this is drawn again when it changes. */
export function pairedLessons(): Paired[] {
  void changes.value;
  const lessons = deviceStore.read<Paired[]>(NAME) ?? [];
  return lessons.filter(({ endsAt, teacher }) => endsAt > Date.now() && teacher === teacherId());
}

export function forgetPaired(): void {
  keep(undefined);
}

function othersThan(code: string): Paired[] {
  return pairedLessons().filter((lesson) => lesson.code !== code);
}

export async function pair(code: string, minutes: number): Promise<void> {
  const lesson = await asTeacher<Lesson>({ method: 'PUT', path: `/pairings/${code}`, json: { minutes } });
  keep([...othersThan(lesson.code), { ...lesson, teacher: teacherId() }]);
}

export function prolong({ code, endsAt }: Lesson, minutes: number): Promise<void> {
  const left = Math.max(0, Math.round((endsAt - Date.now()) / 60_000));
  return pair(code, Math.min(left + minutes, LIMITS.lessonMinutes));
}

export async function unpair(code: string): Promise<void> {
  await sendAsTeacher({ method: 'DELETE', path: `/pairings/${code}` }).catch((error: unknown) => {
    // It may have been ended on the computer.
    if (problemOf(error).status !== 404) throw error;
  });
  keep(othersThan(code));
}
