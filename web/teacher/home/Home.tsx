import type { JSX } from 'preact';
import words from '../../../shared/messages/en/site/teacher-home.ts';
import type { SignedIn } from '../../../shared/school/contract/replies.ts';
import { classPage } from '../../classes/requests.ts';
import { LongPage } from '../../parts/page/LongPage.tsx';
import { Pending } from '../../parts/page/Notice.tsx';
import { Page } from '../../parts/page/Page.tsx';
import { useReply } from '../../parts/requests/use-reply.ts';
import { moves } from '../../sign-in/move-drafts.ts';
import { Account } from '../Account.tsx';
import { useChosenClass } from '../chosen-class.ts';
import { currentHomework } from '../homework/current.ts';
import { type ListedClass, type ListedRoom, listClasses, listRooms } from '../lists.ts';
import { listOffers, type PackOffer, playedFirst } from '../pack-offers.ts';
import { CurrentHomework } from './CurrentHomework.tsx';
import * as css from './Home.module.css';
import { Packs } from './Packs.tsx';
import { RecentGames } from './RecentGames.tsx';

function FirstStep(): JSX.Element {
  return (
    <section class={`panel ${css.card} ${css.firstStep}`} aria-labelledby="first-step">
      <h2 id="first-step">{words.firstStep()}</h2>
      <p>{words.whyAClass()}</p>
      <a class="button primary" href="/class/new">
        {words.makeClass()}
      </a>
      <p class="hint">{words.meanwhile()}</p>
    </section>
  );
}

function Classes({ classes }: { classes: ListedClass[] }): JSX.Element {
  return (
    <section class={`panel ${css.card}`} aria-labelledby="classes">
      <header>
        <h2 id="classes">{words.classes()}</h2>
        <a class={css.link} href="/class/new">
          {words.newClass()}
        </a>
      </header>
      <ul class={css.classes}>
        {classes.map(({ id, name, size }) => (
          <li key={id}>
            <a href={classPage(id)}>
              <bdi>{name}</bdi> <small class="hint">{words.pupils({ count: size })}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface CardsProps {
  lists: [ListedClass[], PackOffer[], ListedRoom[]];
  refresh(): Promise<void>;
}

function Cards({ lists: [classes, offers, rooms], refresh }: CardsProps): JSX.Element {
  const [chosen, choose] = useChosenClass(classes);
  const classId = chosen?.id;
  const homework = useReply(
    async () => ({ classId, current: classId ? await currentHomework(classId) : [] }),
    [classId],
  );
  const { reply, error } = homework;
  if (!reply && !error) return <Pending error={undefined} />;
  // The last reply stays while another class's is on its way.
  const current = reply?.classId === classId ? reply?.current : undefined;
  return (
    <>
      {classes.length === 0 && <FirstStep />}
      <div class={css.desk}>
        <Packs
          classes={classes}
          chosen={chosen}
          choose={choose}
          offers={playedFirst(offers, rooms)}
          current={current ?? []}
          refreshOffers={refresh}
          refreshHomework={homework.refresh}
        />
        <div class={css.side}>
          {classes.length > 0 && <Classes classes={classes} />}
          {chosen && <CurrentHomework key={classId} of={chosen} current={current} error={error} />}
          <RecentGames rooms={rooms} />
        </div>
      </div>
    </>
  );
}

function Desk(): JSX.Element {
  // On signing in, this browser's drafts move into the library while this page is open.
  const moved = moves.value;
  // The page is drawn all at once, so that no button moves as it is about to be pressed.
  const { reply, error, refresh } = useReply(() => Promise.all([listClasses(), listOffers(), listRooms()]), [moved]);
  return reply ? <Cards lists={reply} refresh={refresh} /> : <Pending error={error} />;
}

export function Home({ teacher }: { teacher: SignedIn }): JSX.Element {
  return (
    <Page title={words.title()} layout="phone">
      <LongPage heading={words.title()}>
        <Account teacher={teacher} />
        <Desk />
      </LongPage>
    </Page>
  );
}
