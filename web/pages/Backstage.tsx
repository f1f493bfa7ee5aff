import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/shell.ts';
import { lazy } from '../parts/page/lazy.tsx';
import { Notice } from '../parts/page/Notice.tsx';
import { Page } from '../parts/page/Page.tsx';

const Class = lazy(() => import('./Class.tsx'));
const Console = lazy(() => import('../console/ConsolePage.tsx'));
const Editor = lazy(() => import('./Editor.tsx'));
const Matrices = lazy(() => import('./Matrices.tsx'));
const Owner = lazy(() => import('./Owner.tsx'));
const Packs = lazy(() => import('./Packs.tsx'));
const Pupil = lazy(() => import('./Pupil.tsx'));
const Reference = lazy(() => import('./Reference.tsx'));
const Report = lazy(() => import('./Report.tsx'));
const SignIn = lazy(() => import('./SignIn.tsx'));
const TeacherHome = lazy(() => import('./TeacherHome.tsx'));
const Trees = lazy(() => import('./Trees.tsx'));

/** The pages that playing a game does not need. They are listed apart, so that a phone does not load the names of their files. */
export default function Backstage({ path, fragment }: { path: string; fragment: string }): JSX.Element {
  const [, section, ...parts] = path.split('/');
  const [rest] = parts;
  const code = fragment.toUpperCase();
  if (section === 'packs' && rest === 'edit') return <Editor key={fragment} id={fragment} />;
  if (section === 'packs') return <Packs importing={rest === 'import'} />;
  if (section === 'owner') return <Owner fragment={fragment} />;
  if (section === 'sign-in') return <SignIn parts={parts} fragment={fragment} />;
  if (section === 'teacher') return <TeacherHome parts={parts} fragment={fragment} />;
  if (section === 'class') return <Class parts={parts} />;
  if (section === 'me') return <Pupil parts={parts} fragment={fragment} />;
  if (section === 'reference') return <Reference />;
  if (section === 'report') return <Report key={code} code={code} />;
  if (section === 'trees') return <Trees id={rest} node={fragment} />;
  if (section === 'matrices') return <Matrices id={rest} thing={fragment} />;
  if (section === 'console' && code) return <Console key={code} code={code} />;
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
