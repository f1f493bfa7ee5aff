import type { JSX } from 'preact';
import words from '../shared/messages/en/site/shell.ts';
import { lazy } from './parts/page/lazy.tsx';
import { Notice } from './parts/page/Notice.tsx';
import { Page } from './parts/page/Page.tsx';
import { Toast } from './parts/requests/RequestNews.tsx';
import { address } from './router.ts';

const Console = lazy(() => import('./console/ConsolePage.tsx'));
const Editor = lazy(() => import('./pages/Editor.tsx'));
const Join = lazy(() => import('./pages/Join.tsx'));
const Landing = lazy(() => import('./pages/Landing.tsx'));
const Room = lazy(() => import('./pages/Room.tsx'));
const NewGame = lazy(() => import('./pages/NewGame.tsx'));
const Owner = lazy(() => import('./pages/Owner.tsx'));
const Packs = lazy(() => import('./pages/Packs.tsx'));
const Reference = lazy(() => import('./pages/Reference.tsx'));
const Report = lazy(() => import('./pages/Report.tsx'));
const Trees = lazy(() => import('./pages/Trees.tsx'));

function CurrentPage(): JSX.Element {
  const { path, fragment } = address.value;
  const [, section, rest] = path.split('/');
  const code = fragment.toUpperCase();
  if (section === '') return <Landing />;
  if (section === 'new') return <NewGame key={`${rest}#${fragment}`} kind={rest} fragment={fragment} />;
  if (section === 'packs' && rest === 'edit') return <Editor key={fragment} id={fragment} />;
  if (section === 'packs') return <Packs importing={rest === 'import'} />;
  if (section === 'owner') return <Owner fragment={fragment} />;
  if (section === 'reference') return <Reference />;
  if (section === 'report') return <Report key={code} code={code} />;
  if (section === 'trees') return <Trees id={rest} node={fragment} />;
  if (section === 'console' && code) return <Console key={code} code={code} />;
  if (section === 'room' && code) return <Room key={code} code={code} />;
  if (section === 'join' || section === 'room') return <Join key={code} code={code} />;
  return (
    <Page title={words.notFound()}>
      <Notice heading={words.nothingOn()} text={words.noPage()}>
        <a class="button primary" href="/">
          {words.home()}
        </a>
      </Notice>
    </Page>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <CurrentPage />
      <Toast />
    </>
  );
}
