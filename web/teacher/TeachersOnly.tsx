import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SignedIn } from '../../shared/school/contract/replies.ts';
import { asTeacher } from './requests.ts';

/** Draws a page for the teacher who is signed in. */
export function TeachersOnly({ children }: { children: (teacher: SignedIn) => JSX.Element }): JSX.Element | null {
  const [teacher, setTeacher] = useState<SignedIn>();
  useEffect(() => void asTeacher<SignedIn>({ path: '/teachers/me' }).then(setTeacher), []);
  return teacher ? children(teacher) : null;
}
