import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/landing.ts';
import { StudioArt } from '../art/StudioArt.tsx';
import { DropAnywhere } from '../library/DropAnywhere.tsx';
import { startImport } from '../library/incoming.ts';
import { Page } from '../parts/page/Page.tsx';
import { RecentRooms } from '../report/RecentRooms.tsx';
import * as css from './Landing.module.css';
import '../art/tokens.css';

export default function Landing(): JSX.Element {
  return (
    <Page theme>
      <div class={css.marquee}>
        <h1 class="headline">Primetime</h1>
        <p>{words.tagline()}</p>
      </div>
      <StudioArt />
      <a class="button primary big" href="/new">
        {words.start()}
      </a>
      <div class="row">
        <a class="button" href="/join">
          {words.join()}
        </a>
        <a class="button" href="/packs">
          {words.packs()}
        </a>
      </div>
      <RecentRooms />
      <DropAnywhere take={startImport} />
    </Page>
  );
}
