import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/classes/class.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';
import { LongPage, type LongPageProps } from '../parts/page/LongPage.tsx';
import { classPage } from './requests.ts';

/** What every page of a class is given. */
export interface ClassProps {
  book: Gradebook;
  /** Fetches the gradebook again, after a change. */
  refresh(): Promise<void>;
}

interface Props extends Omit<LongPageProps, 'back'> {
  /** The class that the page belongs to and leads back to. Without one it leads to the teacher's home. */
  within?: Gradebook;
}

/** A page that lies below the teacher's home. */
export function Frame({ within, width = 'narrow', ...page }: Props): JSX.Element {
  const back = within ? { href: classPage(within.id), label: within.name } : { href: '/teacher', label: words.home() };
  return <LongPage {...page} back={back} width={width} />;
}
