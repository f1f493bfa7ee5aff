import type { ComponentChildren, JSX } from 'preact';
import { Page } from '../parts/page/Page.tsx';
import * as css from './Bar.module.css';
import { NotYou } from './NotYou.tsx';
import type { Pupil } from './sign-in.ts';

/** A longer name does not fit on one line of a phone. */
const LONG_NAME = 22;

interface Props {
  pupil: Pupil;
  title: string;
  children: ComponentChildren;
}

/** The frame of a signed-in pupil's pages, which keeps their name in sight. */
export function PupilFrame({ pupil, title, children }: Props): JSX.Element {
  const who = (
    <div class={css.who}>
      <bdi data-long={pupil.name.length > LONG_NAME || undefined}>{pupil.name}</bdi>
      <NotYou />
    </div>
  );
  return (
    <Page title={title} layout="phone" bar={who}>
      {children}
    </Page>
  );
}
