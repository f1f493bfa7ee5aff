import type { JSX } from 'preact';
import type { SignedIn } from '../../shared/school/contract/replies.ts';

/** Who is signed in, and the ways to sign out or to sign in another computer. */
export function Account({ teacher }: { teacher: SignedIn }): JSX.Element {
  return <bdi>{teacher.name}</bdi>;
}
