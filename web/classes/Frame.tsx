import type { ComponentChildren, JSX } from 'preact';
import words from '../../shared/messages/en/site/classes/class.ts';
import type { Gradebook } from '../../shared/school/contract/replies.ts';
import * as css from './Classes.module.css';
import { classPage } from './requests.ts';

/** What every page of a class is given. */
export interface ClassProps {
  book: Gradebook;
  /** Fetches the gradebook again, after a change. */
  refresh(): Promise<void>;
}

interface Props {
  heading: string;
  /** The class that the page belongs to and leads back to. Without one it leads to the teacher's home. */
  within?: Gradebook;
  facts?: (string | false | undefined)[];
  actions?: ComponentChildren;
  isNarrow?: boolean;
  children: ComponentChildren;
}

/** A page's heading, with the way back and its main buttons, over its panels. */
export function Frame({ heading, within, facts = [], actions, isNarrow, children }: Props): JSX.Element {
  return (
    <div class={isNarrow ? `${css.frame} ${css.narrow}` : css.frame} data-part="long-page">
      <header class={css.bar}>
        <div>
          <a class={css.back} href={within ? classPage(within.id) : '/teacher'}>
            <bdi>{within?.name ?? words.home()}</bdi>
          </a>
          <h1>
            <bdi>{heading}</bdi>
          </h1>
          <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        {actions}
      </header>
      {children}
    </div>
  );
}
